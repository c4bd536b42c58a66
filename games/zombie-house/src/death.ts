import { hurt, placeOf, type World } from '@tickloom/core';
import { Player } from './components.ts';
import { Died } from './events.ts';

const DEATHS = {
  zombie: 'A zombie caught you.',
  master: 'The master caught you.',
  fire: 'You burned to death.',
} as const;

/** Ends the player's life, unless the game is over already. */
export function kill(world: World, cause: keyof typeof DEATHS): void {
  if (world.status !== 'playing') return;
  const player = world.only(Player);
  hurt(world, player, 1);
  world.emit(Died, { ...placeOf(world, player), cause });
  world.end('lost', DEATHS[cause]);
}
