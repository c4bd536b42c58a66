import type { World } from '@tickloom/core';
import { beginNextLevel } from './levels.ts';
import { spawnPacman } from './spawn.ts';

export function setup(world: World): void {
  for (let player = 0; player < world.players; player++) spawnPacman(world, player);
  beginNextLevel(world);
}
