// Runs a template inside this repository: the config that a new game gets, with Tickloom taken from its source.
import { fileURLToPath } from 'node:url';
import { defaultClientConditions, defaultServerConditions, mergeConfig, runnerImport, type UserConfig } from 'vite';

const SOURCE = '@tickloom/source';
const shared = (path: string): string =>
  fileURLToPath(new URL(`../packages/create-tickloom/template/${path}`, import.meta.url));

// A plain import would load the config's plugins from builds, which may be missing or stale.
const { module } = await runnerImport<{ default: UserConfig }>(shared('vite.config.ts'), {
  environments: { inline: { resolve: { conditions: [SOURCE], noExternal: [/^@tickloom\//] } } },
});

export default mergeConfig(module.default, {
  publicDir: shared('public'),
  resolve: { conditions: [SOURCE, ...defaultClientConditions] },
  ssr: { resolve: { conditions: [SOURCE, ...defaultServerConditions] } },
});
