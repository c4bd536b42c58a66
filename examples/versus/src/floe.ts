import { Position, type ReadonlyWorld, type World } from '@tickloom/core';
import { FOUR_WAYS, type Point } from '@tickloom/grid';
import { Crack } from './components.ts';

/** The kinds of tile. Sound ice cracks, then crumbles, then is water. */
export const TILES = { water: 0, ice: 1, cracked: 2, crumbling: 3 } as const;

export const SEA = { width: 17, height: 11 };
export const MIDDLE: Point = { x: (SEA.width - 1) / 2, y: (SEA.height - 1) / 2 };

/** Lays an oval floe with a ragged rim. Its halves mirror each other, so neither player has the better side. */
export function freeze({ map, dice }: World): void {
  map.reset(SEA.width, SEA.height);
  for (let y = 1; y < SEA.height - 1; y++) {
    for (let x = 1; x <= MIDDLE.x; x++) {
      const across = (x - MIDDLE.x) / MIDDLE.x;
      const down = (y - MIDDLE.y) / MIDDLE.y;
      if (across * across + down * down > dice.pick([0.78, 0.86, 0.94])) continue;
      map.set(x, y, TILES.ice);
      map.set(SEA.width - 1 - x, y, TILES.ice);
    }
  }
}

/** The kind of tile under a place. Beyond the map there is only water. */
export function groundAt({ map }: ReadonlyWorld, place: Point): number {
  return map.get(Math.round(place.x), Math.round(place.y)) ?? TILES.water;
}

/** The tiles of sound ice, each with how many of its four neighbours are not. */
export function soundIce(world: ReadonlyWorld): { readonly tile: Point; readonly openSides: number }[] {
  const openSidesOf = (tile: Point): number =>
    FOUR_WAYS.filter((way) => groundAt(world, along(tile, way, 1)) !== TILES.ice).length;
  return world.map.places((kind) => kind === TILES.ice).map((tile) => ({ tile, openSides: openSidesOf(tile) }));
}

export function along(from: Point, step: Point, times: number): Point {
  return { x: from.x + step.x * times, y: from.y + step.y * times };
}

/** Cracks the ice under a place, if it is sound. */
export function crack(world: World, place: Point): void {
  if (groundAt(world, place) !== TILES.ice) return;
  const tile = { x: Math.round(place.x), y: Math.round(place.y) };
  world.map.set(tile.x, tile.y, TILES.cracked);
  world.spawn(Crack, Position.with(tile));
}
