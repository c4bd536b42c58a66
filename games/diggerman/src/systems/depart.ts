import { defineSystem, Position } from '@tickloom/core';
import { distance } from '@tickloom/grid';
import { Leaving } from '../components.ts';
import { exitOf } from '../tiles.ts';

/** Removes the leaving protesters that have reached the exit. */
export const depart = defineSystem('depart', (world) => {
  for (const protester of world.query(Leaving)) {
    if (distance(world.get(protester, Position), exitOf(world.map)) === 0) world.despawn(protester);
  }
});
