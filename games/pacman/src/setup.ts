import { PlayerControlled, type World } from '@tickloom/core';
import { Pacman } from './components.ts';
import { beginNextLevel } from './levels.ts';

export function setup(world: World): void {
  for (let player = 0; player < world.players; player++) world.spawn(Pacman, PlayerControlled.with({ player }));
  beginNextLevel(world);
}
