import { distance, Grid, type Point, type Rect } from '@tickloom/grid';
import { createRandom } from '../random.ts';

/** In tiles. */
export const RADIUS = 0.3;
/** In tiles a second. */
export const SPEED = 3;
/** In pixels. The default arena then fills the viewport. */
export const TILE_SIZE = 10;
const PILLAR_SPACING = 8;
const PILLAR_SIDE = 2;

/** A walled yard with pillars, and the walkers in it. Whole coordinates are the centres of tiles. */
export interface Arena {
  readonly grid: Grid;
  /** The grid's blocked tiles, in large pieces. */
  readonly walls: readonly Rect[];
  /** Each on a tile of its own, with a heading of length 1. */
  readonly walkers: readonly (Point & { readonly heading: Point })[];
}

/** The same arena in every process and page. */
export function createArena({ walkers = 2000, width = 128, height = 80 } = {}): Arena {
  const walls = [
    ...[0, height - 1].map((y) => ({ x: 0, y, width, height: 1 })),
    ...[0, width - 1].map((x) => ({ x, y: 0, width: 1, height })),
  ];
  for (let y = PILLAR_SPACING; y < height; y += PILLAR_SPACING) {
    for (let x = PILLAR_SPACING; x < width; x += PILLAR_SPACING) {
      walls.push({ x, y, width: PILLAR_SIDE, height: PILLAR_SIDE });
    }
  }
  const grid = new Grid(width, height);
  for (const wall of walls) grid.fill(1, wall);
  const random = createRandom(8);
  const free = grid.places();
  return {
    grid,
    walls,
    walkers: Array.from({ length: walkers }, () => {
      const [place] = free.splice(random(free.length), 1);
      const angle = (random(360) * Math.PI) / 180;
      return { ...place, heading: { x: Math.cos(angle), y: Math.sin(angle) } };
    }),
  };
}

/**
 * Engines settle a contact in different ways, so their walkers end up in different places. What must agree is that they
 * walked, and that walls and other walkers stopped them. One in a hundred may be the exception.
 */
export function inspectWalkers({ grid, walkers }: Arena, places: readonly Point[]): string[] {
  const faults = {
    'still at the start': places.filter((place, at) => distance(place, walkers[at]) < RADIUS / 10),
    'in a wall': places.filter(({ x, y }) => !grid.isOpen(Math.round(x), Math.round(y))),
    'deep in another': places.filter((a) => places.some((b) => a !== b && distance(a, b) < RADIUS)),
  };
  return Object.entries(faults).map(
    ([fault, { length }]) => `${length * 100 <= places.length ? 'next to none' : length} of ${places.length} ${fault}`,
  );
}
