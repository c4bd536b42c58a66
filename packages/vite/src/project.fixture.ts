import { mkdir, mkdtemp, realpath, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { build, createServer } from 'vite';
import { onTestFinished } from 'vitest';
import { tickloom } from './index.ts';

const CORE = {
  'node_modules/@tickloom/core/package.json': '{ "version": "1.0.0" }',
  'node_modules/@tickloom/core/index.js': '',
};

/** The digests that the plugin has written into some code. */
export const digestsIn = (code) => Array.from(code.matchAll(/digest: ["'`](\w{16})["'`]/g), ([, digest]) => digest);

/** A game's folder, which lasts for one test. Its entry is game.ts. */
export async function createProject(files) {
  const root = await realpath(await mkdtemp(join(tmpdir(), 'tickloom-vite-')));
  onTestFinished(() => rm(root, { recursive: true }));
  async function write(changes) {
    for (const [file, text] of Object.entries(changes)) {
      await mkdir(dirname(join(root, file)), { recursive: true });
      await writeFile(join(root, file), text);
    }
  }
  await write({ ...CORE, ...files });
  const config = () => ({
    root,
    configFile: false,
    logLevel: 'silent',
    plugins: [tickloom()],
  });

  return {
    root,
    write,
    /** Resolves to the bundle's code. */
    async build() {
      const rolldownOptions = { input: join(root, 'game.ts'), external: /^@tickloom\//, treeshake: false };
      const { output } = await build({ ...config(), build: { write: false, minify: false, rolldownOptions } });
      return output.map(({ code = '' }) => code).join('\n');
    },
    /** Starts a development server that listens on no port, and sees only the edits made through `edit`. */
    async serve() {
      const server = await createServer({
        ...config(),
        optimizeDeps: { noDiscovery: true },
        server: { middlewareMode: true, ws: false, watch: null, preTransformRequests: false },
      });
      onTestFinished(() => server.close());
      const { client } = server.environments;
      return {
        code: async (url) => (await client.transformRequest(url)).code,
        async edit(file, text) {
          await write({ [file]: text });
          await new Promise((resolve) => {
            // Vite's own message, which comes last, is an object. The plugin's are sent by name.
            client.hot.send = (message) => typeof message === 'object' && resolve(message);
            server.watcher.emit('change', join(root, file));
          });
        },
      };
    },
  };
}
