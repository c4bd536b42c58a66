import { describe, expect, it } from 'vitest';
import { createProject } from '../project.fixture.ts';

const IMPORT = "import { defineGame, defineSystem } from '@tickloom/core';";
const GAME = `${IMPORT} import { turn } from './src/turn.ts'; export default defineGame({ id: 'a', systems: [turn] });`;

/** A system with some code on line 4, below types that compiling takes away. */
const system = (code, top = '') => ({
  'game.ts': GAME,
  'src/turn.ts': `${IMPORT} ${top}\ninterface Unused {\n}\nexport const turn = defineSystem('turn', (world: World) => { ${code} });`,
});
const build = async (files) => (await createProject(files)).build();

describe('a build stops, with the file, the line and the replacement', () => {
  it.each([
    ...['sin', 'cos', 'tan', 'atan2', 'pow', 'exp', 'log'].map((name) => [
      `Math.${name}(1)`,
      `Use ${name} from '@tickloom/core'`,
    ]),
    ['Math.hypot(1, 2)', 'Math.sqrt'],
    ['Math.acos(1)', 'with atan2 from'],
    ['[1].map(Math["random"])', 'world.dice'],
    ['globalThis.Math.random()', 'world.dice'],
    ['const M = Math; M.random()', 'world.dice'],
    ['const { sin: wave } = Math; wave(1)', 'Use sin from'],
    ['crypto.randomUUID()', 'world.dice'],
    ['world.x ** 2', 'pow from'],
    ['world.x **= 2', 'pow from'],
    ['new Date()', 'world.tick'],
    ['performance.now()', 'world.tick'],
    ['window.setTimeout(() => {})', 'field.timer()'],
    ['queueMicrotask(() => {})', 'field.timer()'],
  ])('for %s', async (code, cure) => {
    const { message } = await build(system(code)).catch((error) => error);
    expect(message.match(/^src\/turn\.ts:4:\d+: .*/gm)).toEqual([expect.stringContaining(cure)]);
  });

  it.each([
    ['a function taken from Math', 'const { sin, floor } = Math;', 'sin(1)'],
    ['a table that a loop fills', 'const WAVE = []; for (let i = 0; i < 9; i++) WAVE.push(Math.sin(i));', 'WAVE[1]'],
    ['a bot that a system calls', 'const bot = () => Math.sin(1);', 'bot()'],
  ])('for %s', async (_, top, code) => {
    await expect(build(system(code, top))).rejects.toThrow(/src\/turn\.ts:1:\d+: Math\.sin/);
  });

  it.each([
    ['defineGame({ async setup() {}, systems: [] })', 'An async'],
    ['const setup = async () => {}; defineGame({ setup, systems: [] })', 'An async'],
    ["defineGame({ systems: [defineSystem('a', async () => {})] })", 'An async'],
    ["function* run() {} defineGame({ systems: [defineSystem('a', run)] })", 'A generator'],
    ["const systems = [{ name: 'a', *run() {} }]; defineGame({ systems: [...systems] })", 'A generator'],
  ])('for %s', async (code, problem) => {
    await expect(build({ 'game.ts': `${IMPORT}\n${code}` })).rejects.toThrow(new RegExp(`game.ts:2:\\d+: ${problem}`));
  });
});

it('lists every breach in development, and lets the game go once they are mended', async () => {
  const server = await (await createProject(system(''))).serve();
  await Promise.all(['/game.ts', '/src/turn.ts'].map(server.code));
  await server.edit('src/turn.ts', system('Math.sin(Date.now())')['src/turn.ts']);
  await expect(server.code('/game.ts')).rejects.toMatchObject({
    message: expect.stringMatching(/turn.ts:4:62: Math.sin.*\n.*turn.ts:4:71: Date/),
    loc: { file: expect.stringMatching(/turn\.ts$/), line: 4 },
  });
  await server.edit('src/turn.ts', system('')['src/turn.ts']);
  expect(await server.code('/game.ts')).toContain('digest');
});

it.each(
  Object.entries({
    'exact arithmetic': system('Math.sqrt(Math.floor(Math.PI)); 2n ** 64n'),
    types: system('let timer: ReturnType<typeof setTimeout> | Date;'),
    "names of the game's own": system('const performance = { Date: 1 }; world.setTimeout(performance.Date)'),
    'the half of a pattern that rules leave alone': system('floor(1)', 'const { sin, floor } = Math;'),
    'a generator that a system calls': system('[...steps()]', 'function* steps() { yield 1; }'),
    'data that is loaded before the game is made': system(
      'LEVEL',
      'async function load() {} const LEVEL = await load();',
    ),
    'a bot in a file of its own': {
      'game.ts': `${IMPORT} import { bot } from './bot.ts'; defineGame({ systems: [], bot });`,
      'bot.ts': 'export const bot = () => () => Math.atan2(1, 2);',
    },
    'a bot in the game': { 'game.ts': `${IMPORT} defineGame({ systems: [], bot: () => () => Math.random() });` },
    'a view in the same file': {
      'game.ts': `${IMPORT} import { mountGame } from '@tickloom/player';
        const SPEED = 1;
        const game = defineGame({ systems: [() => SPEED] });
        mountGame(document.body, { game, async scene() { Math.sin(SPEED); } });
        setInterval(() => { document.title = SPEED; });`,
    },
    'a test': { 'game.ts': "import './a.test.ts';", 'a.test.ts': `${IMPORT} defineGame({ systems: [Math.random] });` },
  }),
)('leaves %s alone', async (_, files) => {
  expect(await build(files)).toContain('defineGame');
});
