import { fileURLToPath } from 'node:url';
import { createRunnableDevEnvironment, resolveConfig } from 'vite';

/** The export condition under which the workspace's packages are their source. */
export const SOURCE = '@tickloom/source';

/**
 * Imports a file for a Vite config, with Tickloom taken from its source. A plain import would load Tickloom's plugins
 * from builds, which may be missing or stale. Vite's `runnerImport` will not do either: it closes its runner, and the
 * assets plugin imports each reader only when it is needed.
 */
export async function importSource<Module>(file: URL): Promise<Module> {
  const resolve = { conditions: ['node', SOURCE], external: true as const, noExternal: [/^@tickloom\//] };
  const inline = { consumer: 'server' as const, dev: { moduleRunnerTransform: true }, resolve };
  const config = await resolveConfig({ configFile: false, environments: { inline } }, 'serve');
  const environment = createRunnableDevEnvironment('inline', config, { hot: false, runnerOptions: { hmr: false } });
  await environment.init();
  return environment.runner.import<Module>(fileURLToPath(file));
}
