import { type Component, drawText, type ReadonlyWorld, tileOf } from '@tickloom/core';
import type { Point } from '@tickloom/grid';
import { Firefly, Keeper, Moth } from './components.ts';
import { TILES } from './tiles.ts';

export function text(world: ReadonlyWorld): string {
  const marks = (kind: Component, character: string): [Point, string][] =>
    world.query(kind).map((entity) => [tileOf(world, entity), character]);
  return drawText(world.map, (tile) => (tile === TILES.hedge ? '#' : '.'), [
    ...marks(Firefly, '*'),
    ...marks(Moth, 'M'),
    ...marks(Keeper, '@'),
  ]);
}
