import { createFlood, FLOOD_STRAIGHT } from './flood.ts';
import { findRegions } from './regions.ts';
import { type Moves, STRAIGHT_COST } from './step-costs.ts';
import type { Terrain } from './terrain.ts';

const COUNT = 8;

/**
 * What a survey of the whole map tells a search (Goldberg and Harrelson, 2005). If a landmark is 90 from the goal and
 * 20 from here, the goal is at least 70 away, whatever the walls. It also knows which cells can't reach each other.
 *
 * Both stay true when walls are added, and hold until a cell that was a wall is opened.
 */
export class Landmarks {
  readonly #regions: Int32Array;
  /** Each cell's costs to all the landmarks, side by side so that they share a cache line. */
  readonly #costs: Int32Array;
  #goal = 0;

  /** Spreads landmarks over the largest region, each as far as can be from those before it. */
  constructor(terrain: Terrain, moves: Moves) {
    const { labels, largest } = findRegions(terrain);
    const flood = createFlood(terrain, moves);
    const table = new Int32Array(labels.length * COUNT);
    const nearest = new Int32Array(labels.length);
    let landmark = largest;
    for (let index = 0; index < COUNT; index++) {
      const costs = flood(landmark);
      let farthest = 0;
      for (let cell = 0; cell < labels.length; cell++) {
        if (labels[cell] !== largest) continue;
        table[cell * COUNT + index] = costs[cell];
        if (index === 0 || costs[cell] < nearest[cell]) nearest[cell] = costs[cell];
        if (nearest[cell] <= farthest) continue;
        farthest = nearest[cell];
        landmark = cell;
      }
    }
    this.#regions = labels;
    this.#costs = table;
  }

  /** Whether a cell was a wall at the time of the survey. */
  wasWall(cell: number): boolean {
    return this.#regions[cell] === 0;
  }

  /** Whether two cells are known to have no route between them. */
  separates(a: number, b: number): boolean {
    return this.#regions[a] !== this.#regions[b];
  }

  /** Chooses the goal that estimates refer to. */
  aimAt(goal: number): void {
    this.#goal = goal;
  }

  /** A cost that no route from a cell to the goal can beat. */
  estimate(cell: number): number {
    const costs = this.#costs;
    const here = cell * COUNT;
    const there = this.#goal * COUNT;
    let most = 0;
    for (let index = 0; index < COUNT; index++) {
      most = Math.max(most, Math.abs(costs[here + index] - costs[there + index]));
    }
    return (most * STRAIGHT_COST) / FLOOD_STRAIGHT;
  }
}
