import type { Grid } from '@tickloom/grid';
import type { Contender, Suite } from '../../harness/suite.ts';
import { speedup } from '../../harness/targets.ts';
import { timeEach } from '../../harness/timing.ts';
import { scattered } from '../../maps/generated.ts';
import { randomJourneys } from '../../maps/index.ts';
import { type Finder, pathfindingFinder, tickloomFinder } from './finders.ts';

export const suite: Suite = {
  title: '8-way optimal paths with 10% of the tiles blocked at random',
  metrics: { search: 'µs' },
  cases: () => ['512 x 512'],
  contenders: {
    tickloom: searching((grid) => ({ ...tickloomFinder(grid, 8), warmUpCalls: 1000 })),
    'pathfinding A*': searching((grid) => pathfindingFinder(grid, 8, 'A*')),
    'pathfinding JPS': searching((grid) => pathfindingFinder(grid, 8, 'JPS')),
  },
  targets: [speedup({ metric: 'search', atLeast: 15 })],
};

function searching(createFinder: (grid: Grid) => Finder): Contender {
  return (_, settings) => {
    const grid = scattered(512);
    const journeys = randomJourneys(grid, settings.quick ? 4 : 40);
    const { microseconds, answers } = timeEach(journeys, createFinder(grid), settings);
    return { figures: { search: microseconds }, answers };
  };
}
