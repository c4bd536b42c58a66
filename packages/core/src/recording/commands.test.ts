import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { army, Camp, Dismiss, March, Recruit, Say, Soldier } from '../commands/army.fixture.ts';
import { mergeCarried, RECORDING_LIMITS, replayOf } from '../host.ts';
import {
  autoplay,
  createJournal,
  defineCommand,
  defineComponent,
  defineSystem,
  handleOf,
  openJournal,
  openRun,
  readRecording,
  SystemError,
  startRun,
  verifyRecording,
  writeRecording,
} from '../index.ts';

const game = army();
const order = (...commands) => ({ commands });
const throughFile = (run) => readRecording(writeRecording(run.recording()));
const fixture = (name) => readFileSync(new URL(`../../fixtures/${name}`, import.meta.url), 'utf8');

function play(run, ticks, seed = 1) {
  const next = autoplay(run.simulation, 'random', seed);
  const hashes = [];
  for (let tick = 0; tick < ticks; tick++) {
    run.step(...next());
    hashes[run.lastTick] = run.simulation.hash();
  }
  return hashes;
}

test('commands are saved, and a file seeks to every state that was played', () => {
  const run = startRun(game);
  const hashes = play(run, 400);
  const opened = openRun(game, throughFile(run));
  for (const tick of [399, 1, 61, 250, 60, 400]) {
    opened.seek(tick);
    expect(opened.simulation.hash()).toBe(hashes[tick]);
  }
  expect(opened.recording()).toEqual(run.recording());
  expect(run.recording().segments[0].commands.length).toBeGreaterThan(20);
});

test('a fork keeps the commands up to its tick, and the run keeps its own', () => {
  const run = startRun(game);
  for (const x of [1, 2, 3]) run.step([], order(Recruit.with({ x })));
  run.seek(2);
  const fork = run.fork();
  fork.step(order(Recruit.with({ x: 9 })));
  const sent = (each) =>
    each.recording().segments[0].commands.map(([tick, player, { values }]) => [tick, player, values.x]);
  expect(sent(fork)).toEqual([
    [1, 1, 1],
    [2, 1, 2],
    [3, 0, 9],
  ]);
  expect(sent(run).at(-1)).toEqual([3, 1, 3]);
});

test('a journal keeps commands in its chunks and in its tail, also in a later segment', () => {
  const first = startRun(game);
  play(first, 70);
  const run = openRun(game, first.recording(), { edited: true });
  const journal = createJournal();
  const parts = [];
  for (const seed of [2, 3]) {
    play(run, 700, seed);
    const write = journal.write(run);
    parts.splice(write.from, Infinity, ...write.parts);
    write.stored();
  }
  run.step(order(Recruit.with({ x: 5 })));
  const opened = openJournal(game, { parts, tail: journal.tail(run) }).run;
  expect(parts).toHaveLength(4);
  const commandsOf = (each) => each.recording().segments.map(({ commands }) => commands);
  expect(commandsOf(opened)).toEqual(commandsOf(run));
  expect(verifyRecording(game, opened.recording())).toEqual({ tick: 1471, hash: run.simulation.hash() });
});

test('a failed tick keeps its commands, and fails again from the file', () => {
  const run = startRun(game);
  run.step(order(Recruit.with()));
  const inputs = [[], order(Dismiss.with({ unit: handleOf(run.simulation.world, 1) }), Say.with({ text: 'mutiny' }))];
  expect(() => run.step(...inputs)).toThrow(SystemError);
  const recording = throughFile(run);
  expect(verifyRecording(game, recording).error.message).toMatch(/Mutiny/);
  expect([...replayOf(game, recording).inputs()].map((tick) => tick.at(-1).commands)).toEqual([
    [Recruit.with()],
    [Dismiss.with({ unit: 1 }), Say.with({ text: 'mutiny' })],
  ]);
});

test('history that was played with handles outlives a new field, which changes every birthmark', () => {
  const run = startRun(game);
  run.step(order(Recruit.with(), Recruit.with()));
  run.step(order(Dismiss.with({ unit: handleOf(run.simulation.world, 2) })));
  const Rank = defineComponent('Rank', { rank: 1 });
  const promote = defineSystem('promote', (world) => world.query(Soldier).map((unit) => world.add(unit, Rank)));
  const edited = army({ uses: [Rank], systems: [...game.kits, promote] });
  expect(verifyRecording(edited, throughFile(run))).toMatchObject({ hasOldHashes: true });
});

test.each([
  ['command', [Recruit, March, Dismiss], /no command "shout"/],
  ['argument', [Recruit, March, Dismiss, defineCommand('shout', { volume: 0 })], /"shout" named "pitch"/],
])('a save whose %s is gone opens, and its replay is of an earlier version', (_, commands, message) => {
  const Shout = defineCommand('shout', { pitch: 0 });
  const run = startRun(army({ input: { commands: [Shout] } }));
  run.step(order(Recruit.with(), Shout.with({ pitch: 3 })));
  const edited = army({ version: 2, input: { commands } });
  const opened = openRun(edited, throughFile(run));
  expect(opened.simulation.stats().soldiers).toBe(1);
  opened.seek(0);
  while (opened.indexed < 1) opened.index();
  expect(opened.divergences).toMatchObject([{ isOfEarlierRules: true, message: expect.stringMatching(message) }]);
});

test.each([
  [[3, 0], /out of order, in tick 3/],
  [[0, 0], /out of order, in tick 0/],
  [[1, 1], /a player who has no input/],
  [[1, -1], /segments.0.commands.0.1/],
])('a file with a command at %j is refused as damaged', (place, message) => {
  const run = startRun(game);
  run.step(order(Recruit.with()));
  const recording = run.recording();
  const segments = [{ ...recording.segments[0], commands: [[...place, Recruit.with()]] }];
  expect(() => readRecording(JSON.stringify({ ...recording, segments }))).toThrow(message);
});

test('commands count towards the size of a file, so the oldest are left out', () => {
  const run = startRun(game);
  const speech = order(Say.with({ text: '語'.repeat(8000) }));
  while (run.lastTick < 780) run.step(speech, speech);
  const recording = run.recording();
  expect(recording.droppedTicks).toBeGreaterThan(0);
  expect(Buffer.byteLength(writeRecording(recording))).toBeLessThan(RECORDING_LIMITS.bytes);
});

test('progress is merged by replaying commands on what another run stored', () => {
  const run = startRun(army({ carry: [Camp] }));
  run.step(order(March.with()));
  const merged = mergeCarried(run, { tick: 0, carried: {} }, { Camp: { orders: 5 } });
  expect(merged.Camp.orders).toBe(6);
});

// What users have stored. Never edit these: add files for a new version.
test('a recording of format 2 opens whole, with its commands, kits and digest', () => {
  const recording = readRecording(fixture('format-2.tickloom'));
  expect(recording.segments[0]).toMatchObject({ rulesDigest: 'first-build', kits: { orders: 2 } });
  expect(verifyRecording(game, recording)).toEqual({ tick: 150, hash: 'd7df294cc21ba874' });
  expect(openRun(game, recording).simulation.stats()).toEqual({ soldiers: 3, orders: 4 });
});

test('a journal of format 2 opens whole, with the commands in its tail', () => {
  const { run } = openJournal(game, JSON.parse(fixture('journal-2.json')));
  expect([run.firstTick, run.lastTick, run.simulation.world.resource(Camp).said]).toEqual([0, 151, 'Farewell']);
  expect(verifyRecording(game, run.recording()).divergence).toBeUndefined();
});
