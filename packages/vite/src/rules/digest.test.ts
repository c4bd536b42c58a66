import { describe, expect, it } from 'vitest';
import { createProject, digestsIn } from '../project.fixture.ts';

const map = ({ cells = [1, 2], picture = 'tiles.png', opacity = 1 } = {}) =>
  JSON.stringify({
    type: 'map',
    orientation: 'orthogonal',
    ...{ width: 2, height: 1, tilewidth: 8, tileheight: 8 },
    layers: [{ type: 'tilelayer', name: 'Ground', width: 2, height: 1, data: cells, opacity }],
    tilesets: [
      {
        ...{ firstgid: 1, name: 'Tiles', image: picture, imagewidth: 16, imageheight: 8 },
        ...{ tilewidth: 8, tileheight: 8, columns: 2, tilecount: 2, tiles: [{ id: 1, type: 'Wall' }] },
      },
    ],
  });

const FILES = {
  'game.ts': `import { defineGame } from '@tickloom/core';
    import { bot } from './bot.ts';
    import level from './town.tmj';
    import { walk } from './walk.ts';
    import './view.ts';
    export default defineGame({ id: 'a', bot, setup: (world) => world.enter(level), systems: [walk] });`,
  'walk.ts': `import { SPEED } from './numbers.ts';
    export function walk(world) { if (world.isOn) world.go({ x: SPEED.hero }); }`,
  'numbers.ts': `export const SPEED = { hero: 2 }; export const COLOUR = 'red';`,
  'bot.ts': 'export const bot = () => 1;',
  'view.ts': `import { COLOUR } from './numbers.ts'; document.title = COLOUR;`,
  'town.tmj': map(),
  'tiles.png': 'pixels',
};
const edited = (file, old, replacement) => ({ [file]: FILES[file].replace(old, replacement) });

async function digestWith(changes) {
  const digests = digestsIn(await (await createProject({ ...FILES, ...changes })).build());
  expect(digests).toHaveLength(1);
  return digests[0];
}

describe("a game's digest", () => {
  it.each(
    Object.entries({
      'comments, layout, types and the names of variables': {
        'walk.ts': `import type { World } from '@tickloom/core';\r\nimport { SPEED as PACE } from "./numbers.ts"
          /** Walks. */
          export function walk(here: World): void {
            if (here.isOn) {
              here.go({ 'x': (PACE.hero as number), })
            }
          }`,
      },
      'the files and folders that code is in': {
        'walk.ts': `export * from './systems/index.ts';`,
        'systems/index.ts': `import * as inner from './inner.ts'; export { walk };
          function walk(world) { if (world.isOn) world.go({ x: inner.SPEED.hero }); }`,
        'systems/inner.ts': 'export const SPEED = { hero: 2.0 }, other = 1;',
      },
      'the bot': edited('bot.ts', '1', '2'),
      'the view': edited('view.ts', 'title', 'body.id'),
      'a constant that only the view uses': edited('numbers.ts', 'red', 'blue'),
      art: { 'town.tmj': map({ picture: 'other.png', opacity: 0.5 }), 'other.png': 'other pixels' },
    }),
  )('ignores %s', async (_, changes) => {
    expect(await digestWith(changes)).toBe(await digestWith({}));
  });

  it.each(
    Object.entries({
      'a number': edited('numbers.ts', '2', '3'),
      'a number that becomes text': edited('numbers.ts', '2', "'2'"),
      'a condition': edited('walk.ts', '(world.isOn', '(!world.isOn'),
      'a key': edited('walk.ts', 'x:', 'y:'),
      'a statement that changes a constant': edited('numbers.ts', /$/, 'SPEED.hero++;'),
      "Tickloom's version": { 'node_modules/@tickloom/core/package.json': '{ "version": "1.0.1" }' },
      'a tile': { 'town.tmj': map({ cells: [2, 2] }) },
    }),
  )('follows %s', async (_, changes) => {
    expect(await digestWith(changes)).not.toBe(await digestWith({}));
  });

  it.each([
    ['JSON', `import SPEED from './speed.json'; export { SPEED };`, 'speed.json', '{"hero":1}', '{"hero":2}'],
    [
      'a glob',
      `export const SPEED = import.meta.glob('./maps/*', { eager: true });`,
      'maps/a.js',
      'export default 1',
      'export default 2',
    ],
    [
      'the version of a library',
      `export { SPEED } from 'lib';`,
      'node_modules/lib/package.json',
      '{"version":"1.0.0"}',
      '{"version":"1.0.1"}',
    ],
  ])('follows %s', async (_, code, file, before, after) => {
    const files = {
      'numbers.ts': `${code} export const COLOUR = 1;`,
      'node_modules/lib/index.js': 'export const SPEED = 1;',
    };
    expect(await digestWith({ ...files, [file]: before })).not.toBe(await digestWith({ ...files, [file]: after }));
  });

  it('is its own, for each of several games in a file', async () => {
    const game = `import { defineGame as define, extendGame } from '@tickloom/core';
      const first = define({ id: 'a', systems: [() => 1] });
      export const second = extendGame(first, { id: 'b', append: [() => 2] });`;
    const digestsOf = async (text) => digestsIn(await (await createProject({ 'game.ts': text })).build());
    const [first, second] = await digestsOf(game);
    expect(await digestsOf(game.replace('=> 2', '=> 3'))).toEqual([first, expect.not.stringMatching(second)]);
    expect(await digestsOf(game.replace('=> 1', '=> 3'))).toEqual([first, second].map(expect.not.stringMatching));
  });

  it('is the same in development as in a build, also after a hot edit', async () => {
    const project = await createProject(FILES);
    const server = await project.serve();
    const digests = [];
    for (const change of [{}, edited('numbers.ts', '2', '3'), { 'town.tmj': map({ cells: [2, 2] }) }]) {
      for (const [file, text] of Object.entries(change)) await server.edit(file, text);
      const [code] = await Promise.all(['/game.ts', '/walk.ts', '/numbers.ts', '/town.tmj'].map(server.code));
      expect(digestsIn(code)).toEqual(digestsIn(await project.build()));
      digests.push(...digestsIn(code));
    }
    expect(new Set(digests).size).toBe(3);
  });
});
