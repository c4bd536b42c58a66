import { Grid, type Point } from '@tickloom/grid';
import { createRandom } from '../random.ts';

/** In tiles. */
export const SIDE = 0.6;
/** In tiles a second, and for gravity in tiles a second squared. */
export const MOTION = { run: 6, jump: 18, fall: 24, gravity: 54 };
/** In pixels. The default course then fills the viewport. */
export const TILE_SIZE = 10;
const STOREY = 6;
const LEDGE = { length: 12, spacing: 16 };

/** A walled level of ledges with gaps and bumps, and the boxes in it. Whole coordinates are the centres of tiles. */
export interface Course {
  readonly grid: Grid;
  /** Each on a tile of its own. `way` is -1 or 1. */
  readonly boxes: readonly (Point & { readonly way: number })[];
}

/** The same course in every process and page. It has only solid tiles, since Phaser's Arcade physics has no slopes. */
export function createCourse({ boxes = 2000, width = 128, height = 80 } = {}): Course {
  const random = createRandom(15);
  const grid = new Grid(width, height);
  grid.fill(1);
  grid.fill(0, { x: 1, y: 1, width: width - 2, height: height - 2 });
  for (let y = STOREY; y < height - 2; y += STOREY) {
    for (let x = 1 + random(LEDGE.spacing); x < width; x += LEDGE.spacing) {
      grid.fill(1, { x, y, width: LEDGE.length, height: 1 });
      grid.fill(1, { x: x + random(LEDGE.length), y: y - 1, width: 1, height: 1 });
    }
  }
  const free = grid.places();
  return {
    grid,
    boxes: Array.from({ length: boxes }, () => ({ ...free.splice(random(free.length), 1)[0], way: 2 * random(2) - 1 })),
  };
}

/** Engines round differently, so their boxes part ways. What must agree is that they moved, and that tiles stopped them. */
export function inspectBoxes({ grid, boxes }: Course, places: readonly Point[]): string[] {
  const faults = {
    'still at the start': places.filter(({ x, y }, at) => Math.abs(x - boxes[at].x) + Math.abs(y - boxes[at].y) < 0.01),
    'in a wall': places.filter(({ x, y }) => !grid.isOpen(Math.round(x), Math.round(y))),
  };
  return Object.entries(faults).map(
    ([fault, { length }]) => `${length * 100 <= places.length ? 'next to none' : length} of ${places.length} ${fault}`,
  );
}
