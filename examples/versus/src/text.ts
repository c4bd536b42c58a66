import { drawText, playerOf, type ReadonlyWorld, tileOf } from '@tickloom/core';
import type { Point } from '@tickloom/grid';
import { Fish, Penguin } from './components.ts';
import { TILES } from './floe.ts';

const GROUND: Record<number, string> = {
  [TILES.water]: '~',
  [TILES.ice]: '_',
  [TILES.cracked]: 'x',
  [TILES.crumbling]: 'X',
};

export function text(world: ReadonlyWorld): string {
  const marks = [...world.query(Fish), ...world.query(Penguin)].map((entity): [Point, string] => {
    const player = playerOf(world, entity);
    return [tileOf(world, entity), player === undefined ? 'f' : String(player + 1)];
  });
  return drawText(world.map, (tile) => GROUND[tile], marks);
}
