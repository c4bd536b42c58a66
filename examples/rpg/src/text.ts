import { type Component, drawText, type ReadonlyWorld, tileOf } from '@tickloom/core';
import type { Point } from '@tickloom/grid';
import { Hero, Loot, Monster, Talker } from './components.ts';
import { TILES } from './places.ts';

export function text(world: ReadonlyWorld): string {
  const marks = (kind: Component, character: string): [Point, string][] =>
    world.query(kind).map((entity) => [tileOf(world, entity), character]);
  return drawText(world.map, (tile) => (tile === TILES.Solid ? '#' : '.'), [
    ...marks(Loot, '*'),
    ...marks(Talker, '?'),
    ...marks(Monster, 'M'),
    ...marks(Hero, '@'),
  ]);
}
