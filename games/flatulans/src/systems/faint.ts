import { Collider, defineSystem, Health, Position } from '@tickloom/core';
import { Seat, ToAct } from '../components.ts';
import { Fainted } from '../events.ts';
import { isTurnUnfinished } from '../preachers.ts';

/** Ends a turn of several: those with no health leave the city, and the first of the rest is to act. */
export const faint = defineSystem('faint', (world) => {
  if (isTurnUnfinished(world)) return;
  world.each([Seat, Health, Position], ({ player }, health, place, preacher) => {
    if (health.current > 0) return;
    world.emit(Fainted, { ...place, player });
    world.remove(preacher, Position, Collider);
  });
  const [first] = world.query(Seat, Position);
  if (first !== undefined) world.add(first, ToAct);
});
