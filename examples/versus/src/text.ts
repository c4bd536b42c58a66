import { drawText, type ReadonlyWorld, tileOf } from '@tickloom/core';
import type { Point } from '@tickloom/grid';
import { Fish } from './components.ts';
import { TILES } from './floe.ts';
import { penguinsOf } from './penguins.ts';

const GROUND: Record<number, string> = {
  [TILES.water]: '~',
  [TILES.ice]: '_',
  [TILES.cracked]: 'x',
  [TILES.crumbling]: 'X',
};

export function text(world: ReadonlyWorld): string {
  return drawText(world.map, (tile) => GROUND[tile], [
    ...world.query(Fish).map((fish): [Point, string] => [tileOf(world, fish), 'f']),
    ...penguinsOf(world).map((penguin, seat): [Point, string] => [tileOf(world, penguin), String(seat + 1)]),
  ]);
}
