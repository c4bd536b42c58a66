import type { World } from '@tickloom/core';
import { beginNextLevel } from './levels.ts';
import { settings } from './settings.ts';
import { spawnPacman } from './spawn.ts';

export function setup(world: World): void {
  for (let player = 0; player < world.settings(settings).players; player++) spawnPacman(world, player);
  beginNextLevel(world);
}
