import { mkdir, mkdtemp, realpath, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { build, createServer, createServerModuleRunner, runnerImport } from 'vite';
import { expect, it, onTestFinished, vi } from 'vitest';
import { bytesOf, pngOf } from '../files.fixture.ts';
import { csvLayer, tmx, tsx } from '../tiled/maps.fixture.ts';
import { tickloomAssets } from './index.ts';

const PNG = await pngOf([255, 0, 0, 255]);
const TOWN = {
  'cartes été/town.tmx': tmx(csvLayer([1, 2, 0, 0, 0, 0])),
  'cartes été/ground.tsx': tsx('', '', '../art/the tiles.png'),
  'art/the tiles.png': PNG,
  'main.js': `export { default } from './cartes été/town.tmx';`,
};
const PATIENCE = { timeout: 60_000 };

async function write(root, files) {
  for (const [path, content] of Object.entries(files)) {
    await mkdir(dirname(join(root, path)), { recursive: true });
    await writeFile(join(root, path), bytesOf(content));
  }
}

async function project(files) {
  const root = await realpath(await mkdtemp(join(tmpdir(), 'tickloom-assets-')));
  onTestFinished(() => rm(root, { recursive: true, force: true }));
  await write(root, { 'package.json': { type: 'module' }, ...files });
  return { root, configFile: false, logLevel: 'silent', plugins: [tickloomAssets()] };
}

async function imported(files) {
  const config = await project(files);
  return (await runnerImport(join(config.root, 'main.js'), config)).module;
}

async function serve(config, server = {}) {
  const served = await createServer({ ...config, server: { middlewareMode: true, ws: false, watch: null, ...server } });
  onTestFinished(() => served.close());
  return served;
}

/** Runs a module that accepts hot updates of `file`, as a game's main.ts does of its view. */
async function play(files, file) {
  const config = await project({
    ...files,
    'main.js': `import first from './${file}';
      export const seen = [first];
      import.meta.hot.accept('./${file}', (edited) => edited && seen.push(edited.default));`,
  });
  const server = await serve(config);
  const errors = [];
  const runner = createServerModuleRunner(server.environments.ssr, {
    hmr: { logger: { debug() {}, error: (error) => errors.push(String(error)) } },
  });
  onTestFinished(() => runner.close());
  const { seen } = await runner.import('/main.js');
  const save = async (path, content, event = 'change') => {
    await write(config.root, { [path]: content });
    server.watcher.emit(event, join(config.root, path));
  };
  return { seen, errors, save };
}

it('imports a map as a level, with the address of its picture', async () => {
  const { default: town } = await imported(TOWN);
  expect(town).toMatchObject({ name: 'town', width: 3, grids: [{ cells: [1, 2, 0, 0, 0, 0] }] });
  expect(town.pictures[0].path).toBe('../art/the tiles.png');
  expect(decodeURI(town.pictures[0].url)).toMatch(/\/art\/the tiles\.png$/);
});

it('imports JSON by its query, and leaves other queries to Vite', async () => {
  const module = await imported({
    ...TOWN,
    'hero.json': { frames: [{ frame: { x: 0, y: 0, w: 1, h: 1 } }], meta: { image: 'art/the tiles.png' } },
    'empty.json': { width: 5, height: 4, tilewidth: 8, tileheight: 8, layers: [] },
    'main.js': `export { default as hero } from './hero.json?sprite';
      export { default as level } from './empty.json?level';
      export { default as levels } from './empty.json?levels';
      export { default as json } from './empty.json';
      export { default as text } from './cartes été/town.tmx?raw';`,
  });
  expect(module.hero.frames[0].seconds).toBe(0.1);
  expect(module.levels).toEqual([module.level]);
  expect([module.level.tileWidth, module.json.tilewidth]).toEqual([8, 8]);
  expect(module.text).toBe(TOWN['cartes été/town.tmx']);
});

it("takes classes' defaults from the nearest Tiled project, and refuses to choose between two", async () => {
  const types = { propertyTypes: [{ name: 'wall', members: [{ name: 'solid', type: 'bool', value: true }] }] };
  const { default: town } = await imported({ ...TOWN, 'game.tiled-project': types });
  expect(town.grids[0].kinds[1].properties).toEqual({ solid: true, cost: 3 });
  await expect(imported({ ...TOWN, 'a.tiled-project': types, 'b.tiled-project': types })).rejects.toThrow(
    'any of the projects a.tiled-project, b.tiled-project',
  );
});

it('names a missing picture and the tileset that refers to it', async () => {
  await expect(imported({ ...TOWN, 'cartes été/ground.tsx': tsx() })).rejects.toThrow(
    /tiles\.png", which ".*ground\.tsx" refers to, is missing/,
  );
});

it('inlines a picture whose name Vite could not import', async () => {
  const files = { ...TOWN, 'cartes été/ground.tsx': tsx('', '', 'set #1.png'), 'cartes été/set #1.png': PNG };
  expect((await imported(files)).default.pictures[0].url).toMatch(/^data:image\/png;base64,/);
});

it('builds data and pictures, with no parser and no path of the machine', async () => {
  const config = await project({
    ...TOWN,
    'hero.json': { frames: [{ frame: { x: 0, y: 0, w: 1, h: 1 } }], meta: { image: 'art/the tiles.png' } },
    'main.js': `import town from './cartes été/town.tmx'; import hero from './hero.json?sprite'; console.log(town, hero);`,
  });
  const options = { write: false, assetsInlineLimit: 0, rolldownOptions: { input: join(config.root, 'main.js') } };
  const { output } = await build({ ...config, build: options });
  const [{ code }, picture, ...others] = output;
  expect(new Uint8Array(picture.source)).toEqual(PNG);
  expect(others).toEqual([]);
  expect(code).toContain(encodeURI(picture.fileName));
  expect(code).toContain('sourceWidth');
  expect(code).not.toContain(config.root);
  expect(code.length).toBeLessThan(3000);
});

it("serves a browser nothing that Vite's server.fs keeps from it", async () => {
  const config = await project(TOWN);
  const server = await serve({ ...config, root: join(config.root, 'art') }, { fs: { allow: ['.'] } });
  const request = server.environments.client.transformRequest(`/@fs${config.root}/cartes été/town.tmx`);
  await expect(request).rejects.toThrow('Failed to load');
  const allowed = await serve(config);
  expect((await allowed.environments.client.transformRequest('/cartes été/town.tmx')).code).toContain('wall');
});

it('updates a running game when the map or its tileset is saved', async () => {
  const { seen, save } = await play(TOWN, 'cartes été/town.tmx');
  await save('cartes été/town.tmx', tmx(csvLayer([0, 0, 0, 0, 0, 2])));
  await vi.waitFor(() => expect(seen.at(-1).grids[0].cells).toEqual([0, 0, 0, 0, 0, 1]), PATIENCE);
  await save('cartes été/ground.tsx', TOWN['cartes été/ground.tsx'].replace('wall', 'hedge'));
  await vi.waitFor(() => expect(seen.at(-1).grids[0].kinds[0].class).toBe('hedge'), PATIENCE);
});

it('recovers when a missing tileset arrives', async () => {
  const { seen, errors, save } = await play(TOWN, 'cartes été/town.tmx');
  await save('cartes été/town.tmx', tmx(csvLayer([2, 0, 0, 0, 0, 0]), '', 'new.tsx'));
  await vi.waitFor(() => expect(errors.join()).toContain('new.tsx'), PATIENCE);
  await save('cartes été/new.tsx', TOWN['cartes été/ground.tsx'].replace('wall', 'hedge'), 'add');
  await vi.waitFor(() => expect(seen.at(-1).grids[0].kinds[0].class).toBe('hedge'), PATIENCE);
});

it('updates a world when a new map fits its pattern', async () => {
  const world = { patterns: [{ regexp: 'x(\\d+)y(\\d+)\\.tmx', multiplierX: 48, multiplierY: 32 }] };
  const files = { ...TOWN, 'cartes été/land.world': world, 'cartes été/x0y0.tmx': tmx('') };
  const { seen, save } = await play(files, 'cartes été/land.world');
  await save('cartes été/x1y0.tmx', tmx(''), 'add');
  await vi.waitFor(() => expect(seen.at(-1).map(({ name }) => name)).toEqual(['x0y0', 'x1y0']), PATIENCE);
});
