import { defineResource, defineSystem, field } from '../index.ts';
import { sandboxGame } from '../sandbox.fixture.ts';

export const Unlocks = defineResource('Unlocks', {
  coins: 0,
  hasMap: false,
  rank: field.enum(['novice', 'master']),
  badges: field.json([]),
});
export const Purse = defineResource('Purse', { coins: 0 });

const earn = defineSystem('earn', (world) => {
  if (!world.input({}).has('go')) return;
  const unlocks = world.resource(Unlocks);
  unlocks.coins += world.dice.integer(1, 6);
  Object.assign(unlocks, { hasMap: true, rank: 'master', badges: [...unlocks.badges, world.tick] });
});

/** A game whose setup reads what is carried, and in which `go` adds to it. */
export const carryingGame = (changes = {}) =>
  sandboxGame({
    uses: [Purse],
    carry: [Unlocks],
    setup: (world) => Object.assign(world.resource(Purse), { coins: world.resource(Unlocks).coins }),
    systems: [earn],
    ...changes,
  });
