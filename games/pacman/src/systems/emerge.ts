import { defineSystem, Position, Speed, tileOf } from '@tickloom/core';
import { WAYS } from '@tickloom/grid';
import { Emerging, Ghost, Level } from '../components.ts';
import { Emerged } from '../events.ts';
import { release } from '../spawn.ts';

/** Floats ghosts straight up out of the spawn, through whatever is solid. */
export const emerge = defineSystem('emerge', (world) => {
  if (world.resource(Level).countdown > 0) return;
  world.each([Emerging, Ghost, Position, Speed], (emerging, { exitY }, position, speed, ghost) => {
    if (emerging.wait > 0) {
      emerging.wait--;
      return;
    }
    position.y = Math.max(exitY, position.y - speed.value);
    if (position.y > exitY) return;
    release(world, ghost, world.dice.chance(1 / 2) ? WAYS.left : WAYS.right);
    world.emit(Emerged, tileOf(world, ghost));
  });
});
