import { defineSystem, Position, tileOf } from '@tickloom/core';
import { Master, Player, Zombie } from '../components.ts';
import { kill } from '../death.ts';
import { Escaped } from '../events.ts';
import { PLAYER_RADIUS, ZOMBIE_RADIUS } from '../settings.ts';
import { TILES } from '../tiles.ts';

const TOUCH = PLAYER_RADIUS + ZOMBIE_RADIUS;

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
