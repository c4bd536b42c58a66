import { defineSystem, type Entity, PathFollower, without } from '@tickloom/core';
import { Chaser, Emerging, Ghost, InMaze, Signaler } from '../components.ts';
import { SIGNAL_TICKS } from '../settings.ts';
import { nearerOf } from '../situation.ts';

const OUT = without(Emerging);

/** The Signaler follows the nearest Pacman, and sets every Chaser on one that it sees. */
export const signal = defineSystem('signal', (world) => {
  for (const signaler of world.query(Signaler, OUT)) {
    let target: Entity | undefined;
    for (const pacman of world.query(InMaze)) target = nearerOf(world, signaler, target, pacman);
    if (!world.has(signaler, PathFollower)) world.add(signaler, PathFollower);
    world.get(signaler, PathFollower).target = target;

    const prey = world.get(signaler, Ghost).sees;
    if (prey === undefined) continue;
    world.each([Chaser], (chaser) => Object.assign(chaser, { prey, hunt: SIGNAL_TICKS, isOnFirstTrip: false }));
  }
});
