import { bufferTurn, defineSystem, playerOf } from '@tickloom/core';
import { WAY_NAMES, WAYS } from '@tickloom/grid';
import { InMaze } from '../components.ts';
import { input } from '../input.ts';
import { TURN_MEMORY_TICKS } from '../settings.ts';

export const steer = defineSystem('steer', (world) => {
  for (const pacman of world.query(InMaze)) {
    const controls = world.input(input, playerOf(world, pacman));
    for (const way of WAY_NAMES) if (controls.has(way)) bufferTurn(world, pacman, WAYS[way], TURN_MEMORY_TICKS);
  }
});
