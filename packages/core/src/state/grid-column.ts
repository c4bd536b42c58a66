import { Grid, type GridOptions } from '@tickloom/grid';
import * as v from 'valibot';
import type { Column } from './columns.ts';

const MAX_SIDE = 4096;

const wholeUpTo = (max: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(max));

/** `runs` alternates a tile and how many times it repeats, row after row. */
const savedGrid = v.pipe(
  v.object({ width: wholeUpTo(MAX_SIDE), height: wholeUpTo(MAX_SIDE), runs: v.array(v.number()) }),
  v.check(({ width, height, runs }) => {
    let total = 0;
    for (let at = 0; at < runs.length; at += 2) {
      if ((runs[at] & 0xff) !== runs[at] || !Number.isInteger(runs[at + 1]) || runs[at + 1] < 1) return false;
      total += runs[at + 1];
    }
    return total === width * height;
  }),
);

type SavedGrid = v.InferOutput<typeof savedGrid>;

/** Holds one Grid for the life of its world, so that its revision only rises and caches can rely on it. */
export function gridColumn(options: GridOptions, label: string): Column {
  const grid = new Grid(0, 0, options);
  let latest = { revision: grid.revision, saved: encode(grid) };
  return {
    expected: 'a width, a height and runs of tiles that fill them',
    get: () => grid,
    set(): never {
      throw new TypeError(`${label} is a grid and cannot be replaced. Call its reset method.`);
    },
    reset: () => grid.reset(0, 0),
    save(): SavedGrid {
      if (latest.revision !== grid.revision) latest = { revision: grid.revision, saved: encode(grid) };
      return latest.saved;
    },
    accepts: (saved) => v.is(savedGrid, saved),
    load(_, { width, height, runs }: SavedGrid): void {
      const tiles = new Uint8Array(width * height);
      for (let at = 0, start = 0; at < runs.length; start += runs[at + 1], at += 2) {
        tiles.fill(runs[at], start, start + runs[at + 1]);
      }
      grid.reset(width, height, tiles);
    },
  };
}

function encode({ width, height, tiles }: Grid): SavedGrid {
  const runs: number[] = [];
  for (let start = 0, end = 0; start < tiles.length; start = end) {
    while (end < tiles.length && tiles[end] === tiles[start]) end++;
    runs.push(tiles[start], end - start);
  }
  // Snapshots share it until the grid changes.
  Object.freeze(runs);
  return Object.freeze({ width, height, runs });
}
