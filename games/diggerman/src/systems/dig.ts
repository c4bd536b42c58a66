import { cellAhead, Direction, defineSystem, type Entity, face, playerOf, takeStep, type World } from '@tickloom/core';
import { WAY_NAMES, WAYS, type Way, wayOf } from '@tickloom/grid';
import { bodyAt, isOnField, onlyTilesBlock } from '../bodies.ts';
import { Digger } from '../components.ts';
import { STANDING } from '../crew.ts';
import { Dug } from '../events.ts';
import { input } from '../input.ts';
import { holds, TILES } from '../tiles.ts';

/** Turns each digger, or digs him a cell onward. He moves at once, so that the protesters see his new place. */
export const dig = defineSystem('dig', (world) => {
  for (const digger of world.query(Digger, STANDING)) {
    const controls = world.input(input, playerOf(world, digger));
    const wanted = WAY_NAMES.find((name) => controls.has(name));
    if (wanted) head(world, digger, wanted);
  }
});

function head(world: World, digger: Entity, wanted: Way): void {
  const { map } = world;
  const way = WAYS[wanted];
  if (wayOf(world.get(digger, Direction)) !== wanted) {
    face(world, digger, way);
    return;
  }
  const cells = bodyAt(cellAhead(world, digger));
  if (isOnField(map, cells) && holds(map, cells, TILES.dirt) && !holds(map, cells, TILES.rock)) {
    map.fill(TILES.open, cells);
    world.emit(Dug, { x: cells.x, y: cells.y, way });
  }
  takeStep(world, digger, way, { blocks: onlyTilesBlock });
}
