declare module 'l1-path-finder' {
  import type { NdArray } from 'ndarray';

  interface Planner {
    /** The cost, or Infinity if there is no path. The path's corners are appended to `out` as x, y pairs. */
    search(fromX: number, fromY: number, toX: number, toY: number, out?: number[]): number;
  }

  export default function createPlanner(walls: NdArray<Uint8Array>): Planner;
}
