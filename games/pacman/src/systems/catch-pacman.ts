import {
  type BlockingRule,
  Collider,
  defineSystem,
  type Entity,
  hurt,
  PlayerControlled,
  tileOf,
  type World,
} from '@tickloom/core';
import { Ghost, InMaze, Level, Pacman } from '../components.ts';
import { Caught } from '../events.ts';
import { MERCY_TICKS } from '../settings.ts';
import { isInvincible } from '../situation.ts';
import { leaveMaze, sendHome } from '../spawn.ts';

/** Only a ghost and a Pacman who can be caught run into each other. */
export const canCatch: BlockingRule = (world, mover, other) => {
  const moverIsPacman = world.has(mover, Pacman);
  return moverIsPacman !== world.has(other, Pacman) && !isInvincible(world, moverIsPacman ? mover : other);
};

/** Takes a life for each touch that `collision` found. */
export const catchPacman = defineSystem('catchPacman', (world) => {
  world.each([PlayerControlled, InMaze], ({ player }, inMaze, pacman) => {
    const catcher = catcherOf(world, pacman);
    if (catcher === undefined) return;
    const lives = hurt(world, pacman, 1);
    inMaze.mercy = MERCY_TICKS;
    world.resource(Level).daze = MERCY_TICKS;
    world.emit(Caught, { ...tileOf(world, pacman), player, lives });
    if (lives === 0) leaveMaze(world, pacman);
    // When the game is over, the catcher stays to be seen.
    if (world.query(InMaze).length > 0) sendHome(world, catcher);
  });
});

function catcherOf(world: World, pacman: Entity): Entity | undefined {
  const { hit } = world.get(pacman, Collider);
  return world.query(Ghost, Collider).find((ghost) => ghost === hit || world.get(ghost, Collider).hit === pacman);
}
