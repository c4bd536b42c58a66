import { createPathfinder, type Grid } from '@tickloom/grid';
import createPlanner from 'l1-path-finder';
import ndarray from 'ndarray';
import type { Contender, Suite } from '../../harness/suite.ts';
import { speedup } from '../../harness/targets.ts';
import { timeEach } from '../../harness/timing.ts';
import { loadJourneys, mapNames } from '../../maps/index.ts';
import type { Journey } from '../../maps/moving-ai.ts';

/** Finds a path as far as its corners, and gives the cost. */
type Search = (journey: Journey) => number;

export const suite: Suite = {
  title: '4-way paths on a static map',
  metrics: { search: 'µs', 'set-up': 'ms' },
  cases: mapNames,
  contenders: {
    tickloom: searching((grid) => {
      const pathfinder = createPathfinder(grid);
      return ({ from, to }) => pathfinder.find(from, to)?.cost ?? Infinity;
    }),
    'l1-path-finder': searching((grid) => {
      const planner = createPlanner(ndarray(new Uint8Array(grid.tiles), [grid.width, grid.height], [1, grid.width]));
      return ({ from, to }) => planner.search(from.x, from.y, to.x, to.y, []);
    }),
  },
  targets: [
    speedup({ metric: 'search', atLeast: 1.5, on: 'the geometric mean' }),
    speedup({ metric: 'set-up', atLeast: 1 }),
  ],
};

function searching(setUp: (grid: Grid) => Search): Contender {
  return (map, settings) => {
    const { grid, journeys } = loadJourneys(map, settings, settings.quick ? 100 : 400);
    const start = performance.now();
    const run = setUp(grid);
    const creationMs = performance.now() - start;
    const { microseconds, slowestMs, answers } = timeEach(journeys, { run, warmUpCalls: 4000 }, settings);
    // We make landmarks during a later search, so for both contenders the slowest search counts as set-up.
    return { figures: { search: microseconds, 'set-up': creationMs + slowestMs }, answers };
  };
}
