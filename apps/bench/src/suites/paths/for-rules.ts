import type { Grid } from '@tickloom/grid';
import type { Contender, Suite } from '../../harness/suite.ts';
import { speedup } from '../../harness/targets.ts';
import { timeEach } from '../../harness/timing.ts';
import { loadJourneys, mapNames } from '../../maps/index.ts';
import { type Finder, fieldFinder, pathfindingFinder } from './finders.ts';

/** Rules need one fixed choice among equal routes, so they follow a `DistanceField`. Here no field is ever used twice. */
export const suite: Suite = {
  title: 'Paths that rules may use',
  metrics: { '4 ways': 'µs', '8 ways': 'µs' },
  cases: mapNames,
  contenders: {
    tickloom: searching(fieldFinder),
    'pathfinding A*': searching((grid, moves) => pathfindingFinder(grid, moves, 'A*')),
    'pathfinding JPS': searching((grid, moves) => pathfindingFinder(grid, moves, 'JPS')),
  },
  targets: ['4 ways', '8 ways'].map((metric) => speedup({ metric, atLeast: 1, on: 'the geometric mean' })),
  rounds: 2,
};

function searching(createFinder: (grid: Grid, moves: 4 | 8) => Finder): Contender {
  return (map, settings) => {
    const { grid, journeys } = loadJourneys(map, settings, settings.quick ? 4 : 20);
    const four = timeEach(journeys, createFinder(grid, 4), settings);
    const eight = timeEach(journeys, createFinder(grid, 8), settings);
    return {
      figures: { '4 ways': four.microseconds, '8 ways': eight.microseconds },
      answers: [...four.answers, ...eight.answers],
    };
  };
}
