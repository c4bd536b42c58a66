import { defineGame, defineResource, defineSystem, extendGame, startRun, writeRecording } from '@tickloom/core';
import { expect, it } from 'vitest';
import { checkReplay } from './index.ts';

const Purse = defineResource('Purse', { coins: 30 });
const input = { pressed: ['buy'] };
const createMemory = () => ({ spent: 0 });

/** Each purchase leaves what `buy` returns in the purse. */
const shop = (buy) =>
  defineGame({
    id: 'shop',
    version: 1,
    clock: 'turns',
    input,
    uses: [Purse],
    setup() {},
    systems: [defineSystem('buy', (world) => Object.assign(world.resource(Purse), { coins: buy(world) }))],
    invariants: { 'No one is in debt': (world) => world.resource(Purse).coins >= 0 },
    stats: () => ({}),
    text: () => '',
  });
const coinsOf = (world) => world.resource(Purse).coins;
const careless = shop((world) => coinsOf(world) - 8);

/** Three purchases, and a fourth as the tick that failed. */
function record() {
  const run = startRun(careless);
  for (let turn = 0; turn < 3; turn++) run.step(['buy']);
  const failure = { tick: 4, system: 'invariants', message: '', inputs: [{ actions: ['buy'], axes: {} }] };
  return writeRecording({ ...run.recording(), failure });
}

it.each([
  ['a false invariant', careless, 'An invariant is false after tick 4: No one is in debt'],
  ['a passing NaN', shop((world) => (world.tick === 2 ? Number.NaN : 1)), 'tick 2: Purse.coins is NaN'],
  ['a throw', shop((world) => world.only(Purse)), '"buy" threw in tick 1'],
  [
    'memory outside state',
    shop((world) => ++world.cache(createMemory).spent),
    'is 4, but 2 in a game restored at tick 2',
  ],
])('throws while the inputs lead to %s', (_, game, message) => {
  expect(() => checkReplay(game, record())).toThrow(message);
});

it('passes once the rules are mended, though every hash has changed', () => {
  expect(() =>
    checkReplay(
      shop((world) => Math.max(0, coinsOf(world) - 9)),
      record(),
    ),
  ).not.toThrow();
});

it("holds an extension to the original's invariants, unless it replaces them", () => {
  expect(() => checkReplay(extendGame(careless, { id: 'shop' }), record())).toThrow('No one is in debt');
  const invariants = { 'No one is in debt': (world) => coinsOf(world) > -10 };
  expect(() => checkReplay(extendGame(careless, { id: 'shop', invariants }), record())).not.toThrow();
});
