import { drawText, type Entity, PlayerControlled, type ReadonlyWorld, tileOf } from '@tickloom/core';
import type { Point } from '@tickloom/grid';
import { Fire, INSIDE, LineWalker, Master, Zombie } from './components.ts';
import { burningTiles } from './fire.ts';
import { glints, lighting } from './lighting.ts';

/** By kind of tile: room, hallway, doorway, inner wall, outer wall, obstacle, exit, scorched. */
const TILE_MARKS = '...#%oE,';
const DARK = ' ';

/** What the players can see, and no more. Several are drawn as their numbers. */
export function text(world: ReadonlyWorld): string {
  const levels = lighting.levels(world);
  const players = world.query(...INSIDE);
  const mark = (character: string) => (tile: Point) => [tile, character] as const;
  const signOf = (player: Entity): string =>
    world.players > 1 ? `${world.get(player, PlayerControlled).player + 1}` : '@';
  const zombies = world.query(Zombie).map((zombie) => mark(letterOf(world, zombie))(tileOf(world, zombie)));
  return drawText(world.map, (tile, x, y) => (levels.at(x, y) > 0 ? TILE_MARKS[tile] : DARK), [
    ...players.flatMap((player) => glints(world, player)).map(mark('^')),
    ...world.query(Fire).flatMap((fire) => burningTiles(world, fire).map(mark('*'))),
    ...zombies.filter(([{ x, y }]) => levels.at(x, y) > 0),
    ...players.map((player) => mark(signOf(player))(tileOf(world, player))),
  ]);
}

function letterOf(world: ReadonlyWorld, zombie: Entity): string {
  if (world.has(zombie, Master)) return 'M';
  return world.has(zombie, LineWalker) ? 'L' : 'Z';
}
