import { defineSystem, type Entity, PathFollower, Trip, tileOf, Walker, type World } from '@tickloom/core';
import { Chaser, Emerging, Ghost, InMaze } from '../components.ts';
import { Spotted } from '../events.ts';
import { HUNT_TICKS } from '../settings.ts';

/** Starts and ends each Chaser's hunts, and hands it to `pathfind` or to `randomWalk` accordingly. */
export const hunt = defineSystem('hunt', (world) => {
  world.each([Chaser, Ghost, Trip], (chaser, { sees }, trip, ghost) => {
    if (trip.number > 1) chaser.isOnFirstTrip = false;

    if (sees !== undefined && !chaser.isOnFirstTrip) {
      if (chaser.hunt === 0) world.emit(Spotted, tileOf(world, ghost));
      chaser.hunt = Math.max(chaser.hunt, HUNT_TICKS);
      chaser.prey = sees;
    }
    const prey = chaser.hunt > 0 ? chaser.prey : undefined;
    if (prey === undefined || !world.has(prey, InMaze)) chaser.hunt = 0;

    if (world.has(ghost, Emerging)) return;
    if (chaser.hunt > 0) follow(world, ghost, prey);
    else roam(world, ghost);
  });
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
