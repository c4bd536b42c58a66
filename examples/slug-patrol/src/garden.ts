import { defineResource, field, type ReadonlyWorld, type World } from '@tickloom/core';
import { Grid, type Point } from '@tickloom/grid';
import { LEVELS, legend, TILES } from './levels.ts';

/** What lasts for the whole game. */
export const Progress = defineResource('Progress', { level: 0, leaves: 5 });
/** What starts afresh in each level. `wait` is the ticks until the next slug. */
export const Garden = defineResource('Garden', { coins: 15, hatched: 0, wait: field.timer(100) });

export const levelOf = (world: ReadonlyWorld): (typeof LEVELS)[number] => LEVELS[world.resource(Progress).level];
export const holesOf = (world: ReadonlyWorld): Point[] => world.map.places((tile) => tile === TILES.hole);
export const cabbageOf = (world: ReadonlyWorld): Point => world.map.places((tile) => tile === TILES.cabbage)[0];

export function layOutGarden(world: World): void {
  const { width, height, tiles } = Grid.fromText(levelOf(world).rows, { legend });
  world.map.reset(width, height, tiles);
}
