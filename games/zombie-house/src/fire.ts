import { type Entity, type ReadonlyWorld, tileOf } from '@tickloom/core';
import type { Point } from '@tickloom/grid';
import { burns, TILES } from './tiles.ts';

const BLOCK = [-1, 0, 1].flatMap((y) => [-1, 0, 1].map((x) => ({ x, y })));

/** The tiles of a fire's 3 x 3 block that can burn, in reading order. */
export function burningTiles(world: ReadonlyWorld, fire: Entity): Point[] {
  const middle = tileOf(world, fire);
  return BLOCK.map((way) => ({ x: middle.x + way.x, y: middle.y + way.y })).filter(({ x, y }) =>
    burns(world.map.get(x, y) ?? TILES.outerWall),
  );
}
