import { defineSystem, Position } from '@tickloom/core';
import { distance } from '@tickloom/grid';
import { Leaving } from '../components.ts';
import { exitOf } from '../tiles.ts';

/** Removes the leaving protesters that have reached the exit. */
export const depart = defineSystem('depart', (world) => {
  world.each([Position, Leaving], (place, _, protester) => {
    if (distance(place, exitOf(world.map)) === 0) world.despawn(protester);
  });
});
