import { drawText, type Entity, type ReadonlyWorld, tileOf } from '@tickloom/core';
import type { Point } from '@tickloom/grid';
import { Fire, LineWalker, Master, Player, Zombie } from './components.ts';
import { burningTiles } from './fire.ts';
import { glints, lighting } from './lighting.ts';

/** By kind of tile: room, hallway, doorway, inner wall, outer wall, obstacle, exit, scorched. */
const TILE_MARKS = '...#%oE,';
const DARK = ' ';

/** What the player can see, and no more. */
export function text(world: ReadonlyWorld): string {
  const levels = lighting.levels(world);
  const mark = (character: string) => (tile: Point) => [tile, character] as const;
  const zombies = world.query(Zombie).map((zombie) => mark(letterOf(world, zombie))(tileOf(world, zombie)));
  return drawText(world.map, (tile, x, y) => (levels.at(x, y) > 0 ? TILE_MARKS[tile] : DARK), [
    ...glints(world).map(mark('^')),
    ...world.query(Fire).flatMap((fire) => burningTiles(world, fire).map(mark('*'))),
    ...zombies.filter(([{ x, y }]) => levels.at(x, y) > 0),
    [tileOf(world, world.only(Player)), '@'],
  ]);
}

function letterOf(world: ReadonlyWorld, zombie: Entity): string {
  if (world.has(zombie, Master)) return 'M';
  return world.has(zombie, LineWalker) ? 'L' : 'Z';
}
