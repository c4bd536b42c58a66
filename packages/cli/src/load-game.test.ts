import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { loadGame } from './load-game.ts';

/** Stands in for the plugin, which has tests of its own. It imports a map as its text. */
const PLUGIN = {
  'node_modules/@tickloom/assets/package.json': '{ "type": "module", "exports": { "./vite": "./vite.js" } }',
  'node_modules/@tickloom/assets/vite.js': `export const tickloomAssets = () => ({
    name: 'maps',
    transform: (text, id) => (id.endsWith('.tmx') ? 'export default ' + JSON.stringify(text) : undefined),
  });`,
};

function gameFolder(more = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'tickloom-cli-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const files = {
    ...PLUGIN,
    'package.json': JSON.stringify({ name: 'quest', type: 'module', exports: './index.ts' }),
    'town.tmx': '<map/>',
    'index.ts': `import town from './town.tmx'; export default { systems: [], actions: [], town };`,
    ...more,
  };
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  const vite = dirname(createRequire(import.meta.url).resolve('vite/package.json'));
  symlinkSync(vite, join(folder, 'node_modules/vite'), 'junction');
  return folder;
}

it('loads a game with the aliases and constants of its Vite config', async () => {
  const folder = gameFolder({
    'vite.config.js': `export default { define: { LIVES: 3 }, resolve: { alias: { '@': import.meta.dirname } } };`,
    'index.ts': `import town from '@/town.tmx'; export default { systems: [], actions: [], town, lives: LIVES };`,
  });
  expect(await loadGame(folder)).toMatchObject({ town: '<map/>', lives: 3 });
});

it("loads a game that imports a map, with the game's own Vite and plugin", async () => {
  expect(await loadGame(gameFolder())).toMatchObject({ town: '<map/>' });
});
