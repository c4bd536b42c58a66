import { type Grid, manhattanDistance, type Point } from '@tickloom/grid';
import type { Contender, Suite } from '../../harness/suite.ts';
import { speedup } from '../../harness/targets.ts';
import { timeEach } from '../../harness/timing.ts';
import { loadJourneys, mapNames } from '../../maps/index.ts';
import type { Journey } from '../../maps/moving-ai.ts';
import { type EditableFinder, easystarFinder, pathfindingFinder, tickloomFinder } from './finders.ts';

interface BlockedJourney extends Journey {
  readonly obstacle: Point;
}

export const suite: Suite = {
  title: '4-way paths with a wall moved before each search',
  metrics: { 'edit and search': 'µs' },
  cases: mapNames,
  contenders: {
    tickloom: editing((grid) => tickloomFinder(grid, 4)),
    'pathfinding A*': editing((grid) => pathfindingFinder(grid, 4, 'A*')),
    'pathfinding JPS': editing((grid) => pathfindingFinder(grid, 4, 'JPS')),
    easystarjs: editing(easystarFinder),
  },
  targets: [speedup({ metric: 'edit and search', atLeast: 20, on: 'the geometric mean' })],
};

function editing(createFinder: (grid: Grid) => EditableFinder): Contender {
  return (map, settings) => {
    const { grid, journeys } = loadJourneys(map, settings, settings.quick ? 4 : 20);
    const places = grid.places();
    const inputs = journeys.map((journey) => ({ ...journey, obstacle: nearestToHalfway(places, journey) }));
    const finder = createFinder(grid);
    let previous = inputs[0].obstacle;
    const run = (journey: BlockedJourney): number | null => {
      finder.setOpen(previous, true);
      finder.setOpen(journey.obstacle, false);
      previous = journey.obstacle;
      return finder.run(journey);
    };
    const { microseconds, answers } = timeEach(inputs, { prepare: finder.prepare, run }, settings);
    return { figures: { 'edit and search': microseconds }, answers };
  };
}

/** A place that is likely to be in the way, other than the journey's own ends. */
function nearestToHalfway(places: readonly Point[], { from, to }: Journey): Point {
  const halfway = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
  const remoteness = (place: Point): number =>
    manhattanDistance(place, from) === 0 || manhattanDistance(place, to) === 0
      ? Infinity
      : manhattanDistance(place, halfway);
  return places.reduce((best, place) => (remoteness(place) < remoteness(best) ? place : best));
}
