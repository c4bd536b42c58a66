import { defineSystem, Position, tileOf } from '@tickloom/core';
import { INSIDE, Master, Zombie } from '../components.ts';
import { kill, letOut } from '../fates.ts';
import { PLAYER_RADIUS, ZOMBIE_RADIUS } from '../settings.ts';
import { TILES } from '../tiles.ts';

const TOUCH = PLAYER_RADIUS + ZOMBIE_RADIUS;

/** The exit lets a player out, and a zombie's touch kills. */
export const judge = defineSystem('judge', (world) => {
  if (world.status !== 'playing') return;
  const { x, y } = world.store(Position);
  for (const player of world.query(...INSIDE)) {
    const tile = tileOf(world, player);
    if (world.map.get(tile.x, tile.y) === TILES.exit) {
      letOut(world, player);
      continue;
    }
    for (const zombie of world.query(Zombie)) {
      const dx = x[zombie] - x[player];
      const dy = y[zombie] - y[player];
      if (dx * dx + dy * dy <= TOUCH * TOUCH) kill(world, player, world.has(zombie, Master) ? 'master' : 'zombie');
    }
  }
});
