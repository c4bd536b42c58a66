import { distancesTo } from '@tickloom/core';
import type { Grid, Point } from '@tickloom/grid';
import type { Contender, Settings, Suite, Trial } from '../../harness/suite.ts';
import { speedup } from '../../harness/targets.ts';
import { rooms, scattered } from '../../maps/generated.ts';
import { randomJourneys } from '../../maps/index.ts';
import type { Journey } from '../../maps/moving-ai.ts';
import { type EditableFinder, easystarFinder, pathfindingFinder } from '../paths/finders.ts';
import { type Errands, playPeriod, startErrands, TICKS_AN_EDIT, wallMove } from './game.ts';

const MAPS: Readonly<Record<string, (side: number) => Grid>> = { scattered, rooms };
/** How many moves of the wall are timed. The first plans are made before them, and warm the code up. */
const PERIODS = 3;

/** The libraries choose differently among equal routes, so the answers are the lengths of the first plans. */
export const suite: Suite = {
  title: '500 followers on 256 x 256 with a goal each, and a wall moved every 30 ticks',
  metrics: { tick: 'ms' },
  cases: () => Object.keys(MAPS),
  contenders: {
    tickloom(map, settings): Trial {
      const errands = createErrands(map, settings);
      const simulation = startErrands(errands);
      const answers = errands.journeys.map(({ from, to }) => distancesTo(simulation.world, to).at(from.x, from.y));
      const start = performance.now();
      for (let period = 0; period < PERIODS; period++) playPeriod(simulation);
      return { figures: { tick: (performance.now() - start) / simulation.tick }, answers };
    },
    'pathfinding A*': replanning((grid) => pathfindingFinder(grid, 4, 'A*')),
    'pathfinding JPS': replanning((grid) => pathfindingFinder(grid, 4, 'JPS')),
    easystarjs: replanning(easystarFinder),
  },
  targets: [speedup({ metric: 'tick', atLeast: 5 })],
  rounds: 1,
};

function createErrands(map: string, { quick }: Settings): Errands & { walls: readonly Point[] } {
  const grid = MAPS[map](256);
  const followers = quick ? 20 : 500;
  const pairs = randomJourneys(grid, followers + PERIODS + 1);
  return { grid, journeys: pairs.slice(0, followers), walls: pairs.slice(followers).map(({ to }) => to) };
}

/** A peer's followers plan again on each edit and on arriving. Only their searches are on the clock. */
function replanning(createFinder: (grid: Grid) => EditableFinder): Contender {
  return (map, settings) => {
    const { grid, journeys, walls } = createErrands(map, settings);
    const finder = createFinder(grid);
    let milliseconds = 0;
    /** The tiles that are still to be entered, last first. */
    function plan(journey: Journey): Point[] {
      finder.prepare?.(journey);
      const start = performance.now();
      const route = finder.route(journey);
      milliseconds += performance.now() - start;
      return route.slice(1).reverse();
    }
    const followers = journeys.map((journey) => ({ ...journey, place: journey.from, ahead: plan(journey) }));
    const answers = followers.map(({ ahead }) => ahead.length);

    milliseconds = 0;
    for (let tick = 1; tick <= PERIODS * TICKS_AN_EDIT; tick++) {
      const isEdited = tick % TICKS_AN_EDIT === 1;
      if (isEdited) {
        const { left, entered } = wallMove(walls, tick);
        finder.setOpen(left, true);
        finder.setOpen(entered, false);
      }
      for (const follower of followers) {
        const hasArrived = follower.place.x === follower.to.x && follower.place.y === follower.to.y;
        if (hasArrived) [follower.from, follower.to] = [follower.to, follower.from];
        if (hasArrived || isEdited) follower.ahead = plan({ from: follower.place, to: follower.to });
        follower.place = follower.ahead.pop() ?? follower.place;
      }
    }
    return { figures: { tick: milliseconds / (PERIODS * TICKS_AN_EDIT) }, answers };
  };
}
