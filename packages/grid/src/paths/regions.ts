import type { Terrain } from './terrain.ts';

/** Which cells can reach each other. That is the same for 4 and 8 ways, since no diagonal step cuts a corner. */
export interface Regions {
  /** For each open cell, the first cell of its region. 0 for a wall. */
  readonly labels: Int32Array;
  /** The label of the region with the most cells. */
  readonly largest: number;
}

/** Labels the regions of a terrain that does not wrap, by filling them a run of a row at a time. */
export function findRegions({ open, stride }: Terrain): Regions {
  const labels = new Int32Array(open.length);
  const seeds: number[] = [];
  let largest = 0;
  let largestSize = 0;
  for (let first = 0; first < open.length; first++) {
    if (open[first] === 0 || labels[first] !== 0) continue;
    let size = 0;
    for (let cell: number | undefined = first; cell !== undefined; cell = seeds.pop()) {
      if (labels[cell] !== 0) continue;
      while (open[cell - 1] === 1) cell--;
      for (const start = cell; open[cell] === 1; cell++) {
        labels[cell] = first;
        size++;
        if (open[cell - stride] === 1 && (cell === start || open[cell - stride - 1] === 0)) seeds.push(cell - stride);
        if (open[cell + stride] === 1 && (cell === start || open[cell + stride - 1] === 0)) seeds.push(cell + stride);
      }
    }
    if (size > largestSize) [largest, largestSize] = [first, size];
  }
  return { labels, largest };
}
