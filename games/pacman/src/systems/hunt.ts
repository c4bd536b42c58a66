import { defineSystem, type Entity, PathFollower, Trip, tileOf, Walker, type World } from '@tickloom/core';
import { Chaser, Emerging, Ghost, InMaze } from '../components.ts';
import { Spotted } from '../events.ts';
import { HUNT_TICKS } from '../settings.ts';

/** Starts and ends each Chaser's hunts, and hands it to `pathfind` or to `randomWalk` accordingly. */
export const hunt = defineSystem('hunt', (world) => {
  const trips = world.store(Trip).number;
  const ticksLeft = world.store(Chaser).hunt;
  for (const ghost of world.query(Chaser)) {
    const chaser = world.get(ghost, Chaser);
    if (trips[ghost] > 1) chaser.isOnFirstTrip = false;

    const { sees } = world.get(ghost, Ghost);
    if (sees !== undefined && !chaser.isOnFirstTrip) {
      if (ticksLeft[ghost] === 0) world.emit(Spotted, tileOf(world, ghost));
      ticksLeft[ghost] = Math.max(ticksLeft[ghost], HUNT_TICKS);
      chaser.prey = sees;
    }
    const prey = ticksLeft[ghost] > 0 ? chaser.prey : undefined;
    if (prey === undefined || !world.has(prey, InMaze)) ticksLeft[ghost] = 0;

    if (world.has(ghost, Emerging)) continue;
    if (ticksLeft[ghost] > 0) follow(world, ghost, prey);
    else roam(world, ghost);
  }
});

function follow(world: World, ghost: Entity, prey: Entity | undefined): void {
  if (!world.has(ghost, PathFollower)) {
    world.remove(ghost, Walker);
    world.add(ghost, PathFollower, Trip);
  }
  world.get(ghost, PathFollower).target = prey;
}

function roam(world: World, ghost: Entity): void {
  if (world.has(ghost, Walker)) return;
  world.remove(ghost, PathFollower);
  world.add(ghost, Walker);
}
