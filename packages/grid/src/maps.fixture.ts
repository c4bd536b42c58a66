import { Grid, type GridOptions, type Point } from './index.ts';

/** Seeded numbers from 0 up to 1, by a 32-bit counter and an integer hash. */
export function seededRandom(seed: number): () => number {
  let counter = Math.imul(seed, 0x2c1b3c6d);
  return () => {
    counter = (counter + 0x9e3779b9) | 0;
    let bits = Math.imul(counter ^ (counter >>> 16), 0x21f0aaad);
    bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
    return ((bits ^ (bits >>> 15)) >>> 0) / 0x1_0000_0000;
  };
}

/** A grid of 1 to `maxSide` tiles a side, with walls scattered at a random density of up to `maxWalls`. */
export function scatteredGrid(
  random: () => number,
  { maxSide = 14, maxWalls = 0.4, ...options }: GridOptions & { maxSide?: number; maxWalls?: number } = {},
): Grid {
  const grid = new Grid(1 + Math.floor(random() * maxSide), 1 + Math.floor(random() * maxSide), options);
  const walls = random() * maxWalls;
  for (const { x, y } of grid.places()) if (random() < walls) grid.set(x, y, 1);
  return grid;
}

export function randomTile(random: () => number, grid: Grid): Point {
  return { x: Math.floor(random() * grid.width), y: Math.floor(random() * grid.height) };
}

export function flipRandomTile(random: () => number, grid: Grid): void {
  const { x, y } = randomTile(random, grid);
  grid.set(x, y, grid.get(x, y) === 0 ? 1 : 0);
}

/** A picture of a grid, one string a row. */
export function draw(grid: Grid, character: (x: number, y: number) => string): string[] {
  return Array.from({ length: grid.height }, (_, y) =>
    Array.from({ length: grid.width }, (_, x) => character(x, y)).join(''),
  );
}
