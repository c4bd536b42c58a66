import type { Grid } from '@tickloom/grid';
import type { Contender, Suite } from '../../harness/suite.ts';
import { speedup } from '../../harness/targets.ts';
import { timeEach } from '../../harness/timing.ts';
import { loadJourneys, mapNames } from '../../maps/index.ts';
import { type Finder, ngraphFinder, pathfindingFinder, tickloomFinder } from './finders.ts';

export const suite: Suite = {
  title: '8-way optimal paths',
  metrics: { search: 'µs' },
  cases: mapNames,
  contenders: {
    tickloom: searching((grid) => ({ ...tickloomFinder(grid, 8), warmUpCalls: 3000 })),
    'pathfinding A*': searching((grid) => pathfindingFinder(grid, 8, 'A*')),
    'pathfinding JPS': searching((grid) => pathfindingFinder(grid, 8, 'JPS')),
    'ngraph.path NBA*': searching(ngraphFinder),
  },
  targets: [
    speedup({ metric: 'search', atLeast: 50, on: 'the geometric mean' }),
    speedup({ metric: 'search', atLeast: 15 }),
  ],
};

function searching(createFinder: (grid: Grid) => Finder): Contender {
  return (map, settings) => {
    const { grid, journeys } = loadJourneys(map, settings, settings.quick ? 4 : 20);
    const { microseconds, answers } = timeEach(journeys, createFinder(grid), settings);
    return { figures: { search: microseconds }, answers };
  };
}
