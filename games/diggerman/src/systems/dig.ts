import { cellAhead, Direction, defineSystem, face, takeStep } from '@tickloom/core';
import { WAY_NAMES, WAYS, wayOf } from '@tickloom/grid';
import { bodyAt, isOnField, onlyTilesBlock } from '../bodies.ts';
import { Digger } from '../components.ts';
import { Dug } from '../events.ts';
import { input } from '../input.ts';
import { holds, TILES } from '../tiles.ts';

/** Turns DiggerMan, or digs him a cell onward. He moves at once, so that the protesters see his new place. */
export const dig = defineSystem('dig', (world) => {
  const controls = world.input(input);
  const wanted = WAY_NAMES.find((name) => controls.has(name));
  if (!wanted) return;

  const { map } = world;
  const digger = world.only(Digger);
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
});
