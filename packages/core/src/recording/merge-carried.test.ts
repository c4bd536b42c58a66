import { expect, it } from 'vitest';
import { mergeCarried } from '../host.ts';
import { defineResource, defineSystem, field, startRun } from '../index.ts';
import { idle, sandboxGame } from '../sandbox.fixture.ts';

/** What is stored when a run that began with no progress applies a rule, after another run has stored some. */
function merged(fields, stored, rule, options) {
  const Progress = defineResource('Progress', fields, options);
  const win = defineSystem('win', (world) => world.input({}).has('go') && rule(world.resource(Progress)));
  const run = startRun(sandboxGame({ carry: [Progress], systems: [win] }));
  idle(run, 70);
  run.step(['go']);
  return mergeCarried(run, { tick: 65, carried: {} }, { Progress: stored }).Progress;
}

it("keeps both runs' keys, counts both wins, and keeps the best", () => {
  const fields = { stars: field.json({}), wins: 0, best: 0, badges: field.json([]), skin: field.json('') };
  const stored = { stars: { two: 3 }, wins: 1, best: 2, badges: ['b'], skin: 'red' };
  const result = merged(fields, stored, (progress) => {
    progress.stars = { ...progress.stars, one: 2 };
    progress.wins++;
    progress.best = Math.max(progress.best, 1);
    progress.badges = [...progress.badges, 'a'];
  });
  expect(result).toEqual({ stars: { two: 3, one: 2 }, wins: 2, best: 2, badges: ['b', 'a'], skin: 'red' });
});

it('never lets an old run overwrite later progress', () => {
  const rule = (progress) => Object.assign(progress, { level: 2, rank: 'page' });
  const stored = { level: 5, rank: 'knight' };
  expect(merged({ level: 1, rank: field.json('') }, stored, rule)).toEqual(stored);
});

it.each([
  ['min', 25],
  ['max', 30],
  ['sum', 55],
])('follows the rule "%s" of a field, within plain data too', (how, expected) => {
  const rule = (progress) => Object.assign(progress, { time: 25, times: { one: 25 } });
  const options = { merge: { time: how, times: how } };
  const result = merged({ time: 0, times: field.json({}) }, { time: 30, times: { one: 30 } }, rule, options);
  expect(result).toEqual({ time: expected, times: { one: expected } });
});
