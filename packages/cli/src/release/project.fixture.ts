import { cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished } from 'vitest';
import { main } from '../main.ts';

/** No play here leaves the first level, meets a Ghost or gets past the first member of an enum. */
const QUEST = `import {
  convertState, defineComponent, defineGame, defineKit, defineResource, defineSettings, defineSystem, dropState, field,
  renameLevel, renameState, rooms, setting,
} from '@tickloom/core';

const Chest = defineComponent('Chest', { coins: 0, isOpen: false });
const Ghost = defineComponent('Ghost', { mood: field.enum(['calm', 'sad', 'cross', 'wild', 'sly']), fear: 2 });
const Story = defineResource('Story', { steps: 0, stage: field.enum(['start', 'middle', 'finale']) });
const Legacy = defineResource('Legacy', { wins: 0 });
const Sky = defineComponent('Sky', { rain: 0 });
const input = { pressed: ['walk'] };
const settings = defineSettings({
  pace: setting.choice({ label: 'Pace', default: 'slow', options: { slow: 'Slow', fast: 'Fast' } }),
  lives: setting.integer({ label: 'Lives', default: 3, min: 1, max: 9 }),
});
const level = (name, cells) => ({
  name, class: '', width: 2, height: 1, world: '', worldX: 0, worldY: 0, worldDepth: 0, neighbours: [], properties: {},
  objects: [],
  grids: [{ name: '', class: '', properties: {}, width: 2, height: 1, cellSize: 1, cells, kinds: [{ class: 'Wall', properties: {} }] }],
});
const places = rooms({ levels: [level('town', [0, 0]), level('cave', [0, 1]), level('loft', [1, 0])], tiles: { Wall: 1 }, objects: {} });
const walk = defineSystem('walk', (world) => {
  if (world.input(input).has('walk')) world.resource(Story).steps += 1;
  if (world.tick === 70) world.end('won', 'Home.');
});

export default defineGame({
  id: 'quest',
  version: 1,
  clock: 20,
  input,
  settings,
  uses: [Chest, Ghost, Story, Legacy],
  carry: [Legacy],
  systems: [walk, places, defineKit('weather', [], { uses: [Sky] })],
  setup(world) {
    places.enter(world, 'town');
    world.spawn(Chest);
  },
  stats: () => ({}),
  text: () => '',
  bot: () => () => ['walk'],
});
`;

/** Makes a game's folder the current one, for one test. */
export function createProject(...changes) {
  const [home, root] = [process.cwd(), mkdtempSync(join(tmpdir(), 'tickloom-release-'))];
  onTestFinished(() => {
    process.chdir(home);
    rmSync(root, { recursive: true });
  });
  symlinkSync(fileURLToPath(new URL('../../node_modules', import.meta.url)), join(root, 'node_modules'), 'junction');
  mkdirSync(join(root, '0'));
  process.chdir(join(root, '0'));
  writeFileSync('package.json', '{ "name": "quest", "type": "module", "exports": "./game.js" }');
  let source = QUEST;
  let edits = 0;

  /** Takes pairs of old and new text. The game moves to a new folder, since a module is loaded only once. */
  function edit(...pairs) {
    for (const [old, text] of pairs) {
      expect(source).toContain(old);
      source = source.replaceAll(old, () => text);
    }
    const folder = join(root, String(++edits));
    cpSync('.', folder, { recursive: true, preserveTimestamps: true });
    process.chdir(folder);
    writeFileSync('game.js', source);
  }
  edit(...changes);

  return {
    edit,
    /** Does as a message says: sets the version that it names, and pastes its code. */
    follow(message) {
      const [, version] = /version: (\d+)/.exec(message) ?? [];
      if (version) edit([/version: \d+,\n {2}clock/.exec(source)[0], `version: ${version},\n  clock`]);
      const [hook] = /^ {2}migrate\(.*?^ {2}\},$/ms.exec(message) ?? [];
      const [block] = /^ {2}if \(version.*?^ {2}\}$/ms.exec(message) ?? [];
      if (hook) edit(['  clock: 20,', `  clock: 20,\n${hook}`]);
      if (block) edit(['return save;', `${block}\nreturn save;`]);
    },
  };
}

export async function tickloom(...args) {
  const lines = [];
  const say = (line) => lines.push(line);
  const code = await main(args, { log: say, error: say });
  return { code, said: lines.join('\n') };
}
