import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import {
  carriedFrom,
  createSimulation,
  defineComponent,
  defineResource,
  extendGame,
  field,
  fitCarried,
  InputError,
  openRun,
  readRecording,
  startRun,
  verifyRecording,
  writeRecording,
} from '../index.ts';
import { idle, sandboxGame } from '../sandbox.fixture.ts';
import { carryingGame, Purse, Unlocks } from './carry.fixture.ts';

const game = carryingGame();
const throughFile = (run) => readRecording(writeRecording(run.recording()));

function secondRun() {
  const first = createSimulation(game, { seed: 1 });
  first.step(['go']);
  const carried = JSON.parse(JSON.stringify(carriedFrom(first)));
  return { carried, run: startRun(game, { seed: 2, carried }) };
}

it('starts the next run with what the last one carried, before its setup', () => {
  const { carried, run } = secondRun();
  expect(carried).toEqual({ Unlocks: { coins: expect.any(Number), hasMap: true, rank: 'master', badges: [1] } });
  expect(carriedFrom(run.simulation)).toEqual(carried);
  expect(run.simulation.world.resource(Purse).coins).toBe(carried.Unlocks.coins);
});

it('records what a run started with, so that it verifies, seeks and restarts from its file', () => {
  const { carried, run } = secondRun();
  const hash = run.simulation.hash();
  run.step(['go']);
  idle(run, 70);
  const recording = throughFile(run);
  const opened = openRun(game, recording);
  opened.seek(0);
  expect([recording.carried, opened.fork().recording().carried]).toEqual([carried, carried]);
  expect(verifyRecording(game, recording).divergence).toBeUndefined();
  expect([opened.simulation.hash(), startRun(game, opened.origin).simulation.hash()]).toEqual([hash, hash]);
  expect(verifyRecording(game, { ...recording, carried: undefined }).divergence).toMatchObject({ to: 0 });
});

it('says nothing of it in the recording of a run that started with nothing', () => {
  const plain = startRun(sandboxGame());
  expect(carriedFrom(plain.simulation)).toEqual({});
  expect(startRun(game, { carried: {} }).recording()).not.toHaveProperty('carried');
});

it('opens a file with carried resources and dropped history whole', () => {
  const text = readFileSync(new URL('../../fixtures/format-1-carried-and-dropped.tickloom', import.meta.url), 'utf8');
  const recording = readRecording(text);
  const run = openRun(game, recording);
  expect(verifyRecording(game, recording)).toEqual({ tick: 10_000_130, hash: run.simulation.hash() });
  expect([run.firstTick, run.origin.seed, run.origin.carried.Unlocks.coins]).toEqual([10_000_020, 7, 12]);
  expect(run.recording()).toEqual({ ...JSON.parse(text), formatVersion: 2 });
});

it('opens a recording under rules that no longer carry what it started with', () => {
  const newer = carryingGame({ version: 2, carry: [], uses: [Purse, Unlocks] });
  const opened = openRun(newer, throughFile(secondRun().run));
  expect([opened.simulation.world.resource(Unlocks).rank, opened.origin.carried]).toEqual(['master', undefined]);
});

it.each([
  [{ Gone: { a: 1 } }, 'Gone is not among the resources'],
  [{ Purse: { coins: 9 } }, 'Purse is not among the resources'],
  [{ Unlocks: { coins: 3, gems: 1 } }, 'Unlocks has no field "gems"'],
  [{ Unlocks: { coins: 3, rank: 'wizard' } }, 'Unlocks.rank must be one of novice, master'],
  [{ Unlocks: { coins: 3, hasMap: 1 } }, 'Unlocks.hasMap must be true or false'],
  [{ Unlocks: { coins: null } }, 'Unlocks.coins must be a finite number'],
  [JSON.parse('{ "Unlocks": { "__proto__": 1 } }'), 'Unlocks has no field "__proto__"'],
  [{ Unlocks: [] }, 'Unlocks must be an object'],
  ['text', 'must be an object of resources'],
])('refuses stale data, and fitCarried keeps the rest of it (%j)', (stored, problem) => {
  const start = () => startRun(game, { carried: stored });
  expect(start).toThrow(InputError);
  expect(start).toThrow(problem);
  const { carried, dropped } = fitCarried(game, stored);
  expect(dropped).toEqual([expect.stringContaining(problem)]);
  expect(createSimulation(game, { carried }).world.resource(Unlocks).coins).toBe(stored.Unlocks?.coins ?? 0);
});

it('does not hand on NaN', () => {
  const broken = carryingGame({ setup: (world) => Object.assign(world.resource(Unlocks), { coins: Number.NaN }) });
  expect(() => carriedFrom(createSimulation(broken))).toThrow('Unlocks.coins must be a finite number');
});

it('lets an extended game carry more', () => {
  const extended = extendGame(game, { id: 'extended', carry: [Purse] });
  expect(Object.keys(carriedFrom(createSimulation(extended)))).toEqual(['Unlocks', 'Purse']);
});

it.each([
  [defineResource('Pet', { friend: field.entity() }), 'it carries Pet.friend'],
  [defineResource('Fog', { seen: field.grid() }), 'it carries Fog.seen'],
  [defineComponent('Hat', {}), 'takes only resources'],
])('refuses to carry what belongs to one run (%#)', (declaration, problem) => {
  expect(() => sandboxGame({ carry: [declaration] })).toThrow(problem);
});
