import { type Entity, PathFollower, type ReadonlyWorld, swept } from '@tickloom/core';
import { Player, Zombie } from './components.ts';

/** The player and chasing zombies slide along what they meet. A wandering zombie stops dead. */
export const shape = swept({
  slides: (world, entity) => world.has(entity, PathFollower) || world.has(entity, Player),
  wholeUnits: true,
});

/** Nothing stands between a zombie and the player. */
export function zombiesBlockZombies(world: ReadonlyWorld, mover: Entity, other: Entity): boolean {
  return world.has(mover, Zombie) && world.has(other, Zombie);
}

/** Whether a zombie is after the player himself, rather than wandering or going to where he was. */
export function isChasing(world: ReadonlyWorld, zombie: Entity): boolean {
  return world.has(zombie, PathFollower) && world.get(zombie, PathFollower).target !== undefined;
}

/** Whether `pathfind` steers a zombie, so that its wandering is paused. */
export function isFollowing(world: ReadonlyWorld, zombie: Entity): boolean {
  return world.has(zombie, PathFollower);
}
