import { Collider, defineSystem, Health, PlayerControlled, Position } from '@tickloom/core';
import { Player, ToAct } from '../components.ts';
import { Fainted } from '../events.ts';
import { preachersOf } from '../preachers.ts';

/** Ends a turn: friends carry off those with no health, and the first of the rest is to act. A lone one is left lying. */
export const faint = defineSystem('faint', (world) => {
  world.each([PlayerControlled, Health, Position, Player], ({ player }, health, place, _, preacher) => {
    if (health.current > 0 || world.players === 1) return;
    world.emit(Fainted, { ...place, player });
    world.remove(preacher, Position, Collider);
  });
  const [first] = preachersOf(world);
  if (first !== undefined) world.add(first, ToAct);
});
