import { defineSystem, type Entity, Intent, PathFollower, Position, Walker, without } from '@tickloom/core';
import { INSIDE } from '../components.ts';
import { UNITS_PER_TILE } from '../settings.ts';

/** In units along either axis. It lies beyond the edge of the screen. */
const FAR = 18 * UNITS_PER_TILE;
const TICKS_PER_STRIDE = 6;

const WANDERERS = [Walker, without(PathFollower)];

/**
 * Makes wanderers far from every player take one long stride in place of six short ones. Swept collision is as exact for
 * a long stride, and a house of hundreds has far fewer to sweep.
 */
export const amble = defineSystem('amble', (world) => {
  const { x, y } = world.store(Position);
  const intent = world.store(Intent);
  const players = world.query(...INSIDE);
  const isNearPlayer = (zombie: Entity): boolean => {
    for (let at = 0; at < players.length; at++) {
      const player = players[at];
      if (Math.abs(x[zombie] - x[player]) <= FAR && Math.abs(y[zombie] - y[player]) <= FAR) return true;
    }
    return false;
  };
  const stride = world.tick % TICKS_PER_STRIDE === 0 ? TICKS_PER_STRIDE : 0;
  for (const zombie of world.query(...WANDERERS)) {
    if (isNearPlayer(zombie)) continue;
    intent.x[zombie] *= stride;
    intent.y[zombie] *= stride;
  }
});
