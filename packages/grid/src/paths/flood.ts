import type { Moves } from './step-costs.ts';
import type { Terrain } from './terrain.ts';

/** A flood's units. Their ratio is just under the square root of 2, so that a flood never overstates a cost. */
export const FLOOD_STRAIGHT = 99;
const FLOOD_DIAGONAL = 140;
const UNREACHED = 0x3fff_ffff;

/**
 * Makes a function that gives the cost from one cell to all that it can reach, in an array that its next call reuses.
 *
 * This is Dijkstra's algorithm without a heap: with one queue for each of the two step costs, both stay sorted.
 */
export function createFlood({ open, stride }: Terrain, moves: Moves): (source: number) => Int32Array {
  // Walls start at 0, which no step improves on, so that a straight step needs just one test.
  const blank = new Int32Array(open.length);
  for (let cell = 0; cell < open.length; cell++) blank[cell] = open[cell] * UNREACHED;
  const costs = new Int32Array(open.length);
  const straightQueue = new Int32Array(open.length);
  const diagonalQueue = new Int32Array(moves === 8 ? open.length : 0);
  const diagonalCosts = new Int32Array(diagonalQueue.length);

  return (source) => {
    costs.set(blank);
    costs[source] = 0;
    straightQueue[0] = source;
    let straightHead = 0;
    let straightEnd = 1;
    let diagonalHead = 0;
    let diagonalEnd = 0;
    while (straightHead < straightEnd || diagonalHead < diagonalEnd) {
      let cell = straightQueue[straightHead];
      if (diagonalHead < diagonalEnd && (straightHead === straightEnd || diagonalCosts[diagonalHead] < costs[cell])) {
        cell = diagonalQueue[diagonalHead];
        if (diagonalCosts[diagonalHead++] !== costs[cell]) continue;
      } else straightHead++;

      const straight = costs[cell] + FLOOD_STRAIGHT;
      if (lower(costs, cell - 1, straight)) straightQueue[straightEnd++] = cell - 1;
      if (lower(costs, cell + 1, straight)) straightQueue[straightEnd++] = cell + 1;
      if (lower(costs, cell - stride, straight)) straightQueue[straightEnd++] = cell - stride;
      if (lower(costs, cell + stride, straight)) straightQueue[straightEnd++] = cell + stride;
      if (moves === 4) continue;

      const diagonal = costs[cell] + FLOOD_DIAGONAL;
      for (let corner = 0; corner < 4; corner++) {
        const beside = corner & 1 ? cell + 1 : cell - 1;
        const down = corner & 2 ? stride : -stride;
        if (costs[beside + down] <= diagonal || (open[beside] & open[cell + down]) === 0) continue;
        costs[beside + down] = diagonal;
        diagonalCosts[diagonalEnd] = diagonal;
        diagonalQueue[diagonalEnd++] = beside + down;
      }
    }
    return costs;
  };
}

function lower(costs: Int32Array, cell: number, cost: number): boolean {
  if (costs[cell] <= cost) return false;
  costs[cell] = cost;
  return true;
}
