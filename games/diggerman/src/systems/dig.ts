import { collide, Direction, defineSystem, face, intendStep, move } from '@tickloom/core';
import { WAY_NAMES, WAYS, wayOf } from '@tickloom/grid';
import { Digger, onlyTilesBlock } from '../components.ts';
import { Dug } from '../events.ts';
import { input } from '../input.ts';
import { ahead, bodyAt, DIRT, holds, isOnField, OPEN, ROCK } from '../terrain.ts';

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
  const cells = bodyAt(ahead(world, digger, 1));
  if (isOnField(map, cells) && holds(map, cells, DIRT) && !holds(map, cells, ROCK)) {
    map.fill(OPEN, cells);
    world.emit(Dug, { x: cells.x, y: cells.y, way });
  }
  intendStep(world, digger, way);
  collide(world, digger, { blocks: onlyTilesBlock });
  move(world, digger);
});
