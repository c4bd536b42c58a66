import { PathFollower, Position, placeOf, type ReadonlyWorld } from '@tickloom/core';
import { distance, type Grid, type Point, whileUnchanged } from '@tickloom/grid';
import { isChasing } from '../bodies.ts';
import { Player, Zombie } from '../components.ts';
import { UNITS_PER_TILE } from '../settings.ts';
import { TILES } from '../tiles.ts';

/** In tiles: how near a chasing zombie must be for the player to feel it. */
const DREAD_RANGE = 7;

/** Where the player is, in tiles. */
export const whereIsPlayer = (world: ReadonlyWorld): Point => placeOf(world, world.only(Player));

/** From 0 with no chasing zombie near, to 1 with one at his throat. */
export function dread(world: ReadonlyWorld): number {
  const here = whereIsPlayer(world);
  let nearest = DREAD_RANGE;
  for (const zombie of world.query(PathFollower)) {
    if (isChasing(world, zombie)) nearest = Math.min(nearest, distance(here, placeOf(world, zombie)));
  }
  return 1 - nearest / DREAD_RANGE;
}

/** How many zombies are nearer to the player than a place is. */
export function zombiesNearerThan(world: ReadonlyWorld, place: Point): number {
  const { x, y } = world.store(Position);
  const player = world.only(Player);
  const limit = (distance(place, whereIsPlayer(world)) * UNITS_PER_TILE - 1) ** 2;
  let count = 0;
  for (const zombie of world.query(Zombie)) {
    if ((x[zombie] - x[player]) ** 2 + (y[zombie] - y[player]) ** 2 < limit) count++;
  }
  return count;
}

const createExitSearch = (): ((map: Grid) => Point[]) =>
  whileUnchanged((map) => map.places((tile) => tile === TILES.exit));

export const exitsOf = (world: ReadonlyWorld): readonly Point[] => world.cache(createExitSearch)(world.map);
