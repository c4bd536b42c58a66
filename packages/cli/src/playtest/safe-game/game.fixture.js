import { defineGame, defineResource, defineSystem } from '@tickloom/core';

const COMBINATION = 'abdcadbbcadcabdacbda';
const Lock = defineResource('Lock', { right: 0 });
const input = { pressed: ['a', 'b', 'c', 'd'] };

const dial = defineSystem('dial', (world) => {
  const lock = world.resource(Lock);
  lock.right = world.input(input).has(COMBINATION[lock.right]) ? lock.right + 1 : 0;
  if (lock.right === COMBINATION.length) world.end('won', 'Click.');
});

/** No stat or place shows its progress, and it has no bot. */
export default defineGame({
  id: 'safe',
  version: 1,
  clock: 'turns',
  input,
  uses: [Lock],
  setup() {},
  systems: [dial],
  stats: () => ({}),
  text: () => '',
  novelty: (world) => world.resource(Lock).right,
});
