import { defineSystem } from '@tickloom/core';
import { Tally, ToAct } from '../components.ts';
import { input } from '../input.ts';
import { moverOf, preachersOf, turn } from '../preachers.ts';

/** Hands over to the next preacher. After the last, the Flatulans move, and `faint` hands back to the first. */
export const passTurn = defineSystem('passTurn', (world) => {
  const controls = world.input(input, turn(world));
  if (!input.pressed?.some((action) => controls.has(action))) return;
  const preachers = preachersOf(world);
  const mover = moverOf(world);
  if (mover === preachers[0]) world.resource(Tally).turns++;
  world.remove(mover, ToAct);
  const next = preachers.find((preacher) => preacher > mover);
  if (next !== undefined) world.add(next, ToAct);
});
