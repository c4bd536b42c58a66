import { defineSystem, Lit, PathFollower, Position, Speed, Walker } from '@tickloom/core';
import { Keeper, Moth, WANDERING } from '../components.ts';
import { Lured } from '../events.ts';
import { DURATION, SPEED } from '../settings.ts';

/** The level of light, from 0 to 1, that a moth notices. */
const NOTICED = 0.3;

/** Hands a moth to `pathfind` when the lantern shines on it, and back to `randomWalk` after a while in the dark. */
export const lure = defineSystem('lure', (world) => {
  const keeper = world.only(Keeper);
  const isTempting = world.get(keeper, Keeper).safe === 0;
  world.each([Moth, Lit, Speed, Position], (mind, lit, speed, place, moth) => {
    if (!isTempting) mind.hunt = 0;
    else if (lit.level > NOTICED) mind.hunt = DURATION.hunt;

    const isHunting = mind.hunt > 0;
    speed.value = isHunting ? SPEED.hunting : SPEED.moth;
    if (isHunting && world.has(moth, Walker)) {
      world.remove(moth, Walker);
      world.add(moth, PathFollower.with({ target: keeper }));
      world.emit(Lured, place);
    } else if (!isHunting && world.has(moth, PathFollower)) {
      world.remove(moth, PathFollower);
      world.add(moth, WANDERING);
    }
  });
});
