// Runs a template inside this repository: the config that a new game gets, with Tickloom taken from its source.
import { fileURLToPath } from 'node:url';
import {
  createRunnableDevEnvironment,
  defaultClientConditions,
  defaultServerConditions,
  mergeConfig,
  resolveConfig,
  type UserConfig,
} from 'vite';

const SOURCE = '@tickloom/source';
const shared = (path: string): string =>
  fileURLToPath(new URL(`../packages/create-tickloom/template/${path}`, import.meta.url));

// A plain import would load the config's plugins from builds, which may be missing or stale. Vite's `runnerImport`
// will not do either: it closes its runner, and the assets plugin imports each reader only when it is needed.
const resolve = { conditions: ['node', SOURCE], external: true as const, noExternal: [/^@tickloom\//] };
const inline = { consumer: 'server' as const, dev: { moduleRunnerTransform: true }, resolve };
const config = await resolveConfig({ configFile: false, environments: { inline } }, 'serve');
const environment = createRunnableDevEnvironment('inline', config, { hot: false, runnerOptions: { hmr: false } });
await environment.init();
const module = await environment.runner.import<{ default: UserConfig }>(shared('vite.config.ts'));

export default mergeConfig(module.default, {
  publicDir: shared('public'),
  resolve: { conditions: [SOURCE, ...defaultClientConditions] },
  ssr: { resolve: { conditions: [SOURCE, ...defaultServerConditions] } },
});
