import { defineSystem, Position, Speed, tileOf } from '@tickloom/core';
import { WAYS } from '@tickloom/grid';
import { Emerging, Ghost, Level } from '../components.ts';
import { Emerged } from '../events.ts';
import { release } from '../spawn.ts';

/** Floats ghosts straight up out of the spawn, through whatever is solid. */
export const emerge = defineSystem('emerge', (world) => {
  if (world.resource(Level).countdown > 0) return;
  for (const ghost of world.query(Emerging)) {
    const emerging = world.get(ghost, Emerging);
    if (emerging.wait > 0) {
      emerging.wait--;
      continue;
    }
    const position = world.get(ghost, Position);
    const { exitY } = world.get(ghost, Ghost);
    position.y = Math.max(exitY, position.y - world.get(ghost, Speed).value);
    if (position.y > exitY) continue;
    release(world, ghost, world.dice.chance(1 / 2) ? WAYS.left : WAYS.right);
    world.emit(Emerged, tileOf(world, ghost));
  }
});
