import { distancesTo, type Entity, type ReadonlyWorld, tileOf } from '@tickloom/core';
import { Chaser, Food, Ghost, InMaze } from './components.ts';
import { POINTS, TICKS_PER_SECOND } from './settings.ts';

/** How many dots and power-ups stand between the players and the portals. */
export function foodLeft(world: ReadonlyWorld): number {
  const { dots, powerUps } = world.resource(Food);
  return dots + powerUps;
}

/** Whether ghosts can neither see nor catch a Pacman in the maze. */
export function isInvincible(world: ReadonlyWorld, pacman: Entity): boolean {
  const { power, mercy } = world.store(InMaze);
  return power[pacman] > 0 || mercy[pacman] > 0;
}

/** What a Pacman would be paid for leaving now. */
export function pendingBonus(world: ReadonlyWorld, pacman: Entity): number {
  if (!world.has(pacman, InMaze)) return 0;
  return Math.floor(world.get(pacman, InMaze).allowance / TICKS_PER_SECOND) * POINTS.unseenSecond;
}

/** The Pacman whom a Chaser is hunting, or whom the Signaler sees. */
export function preyOf(world: ReadonlyWorld, ghost: Entity): Entity | undefined {
  if (!world.has(ghost, Chaser)) return world.get(ghost, Ghost).sees;
  const { hunt, prey } = world.get(ghost, Chaser);
  return hunt > 0 ? prey : undefined;
}

/** How many tiles a ghost would have to walk to a Pacman. */
function stepsBetween(world: ReadonlyWorld, ghost: Entity, pacman: Entity): number {
  const { x, y } = tileOf(world, ghost);
  return distancesTo(world, tileOf(world, pacman)).at(x, y);
}

/** Whichever of two Pacmen a ghost has the shorter walk to. A tie goes to the first. */
export function nearerOf(world: ReadonlyWorld, ghost: Entity, first: Entity | undefined, second: Entity): Entity {
  if (first === undefined) return second;
  return stepsBetween(world, ghost, second) < stepsBetween(world, ghost, first) ? second : first;
}
