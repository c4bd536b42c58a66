import { defineSystem, hurt, Position, placeOf, tileOf, type World } from '@tickloom/core';
import { Master, Player, Zombie } from '../components.ts';
import { Died, Escaped } from '../events.ts';
import { PLAYER_RADIUS, ZOMBIE_RADIUS } from '../settings.ts';
import { TILES } from '../tiles.ts';

const TOUCH = PLAYER_RADIUS + ZOMBIE_RADIUS;
const DEATHS = {
  zombie: 'A zombie caught you.',
  master: 'The master caught you.',
  fire: 'You burned to death.',
} as const;

/** The exit wins, and a zombie's touch kills. */
export const judge = defineSystem('judge', (world) => {
  if (world.status !== 'playing') return;
  const player = world.only(Player);
  const tile = tileOf(world, player);
  if (world.map.get(tile.x, tile.y) === TILES.exit) {
    world.emit(Escaped, tile);
    world.end('won', 'You escaped from the house.');
    return;
  }
  const { x, y } = world.store(Position);
  for (const zombie of world.query(Zombie)) {
    const dx = x[zombie] - x[player];
    const dy = y[zombie] - y[player];
    if (dx * dx + dy * dy <= TOUCH * TOUCH) kill(world, world.has(zombie, Master) ? 'master' : 'zombie');
  }
});

/** Ends the player's life, unless the game is over already. */
export function kill(world: World, cause: keyof typeof DEATHS): void {
  if (world.status !== 'playing') return;
  const player = world.only(Player);
  hurt(world, player, 1);
  world.emit(Died, { ...placeOf(world, player), cause });
  world.end('lost', DEATHS[cause]);
}
