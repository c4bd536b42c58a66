import type { Simulation } from '@tickloom/core';
import { median } from '../../harness/statistics.ts';
import type { Suite, Trial } from '../../harness/suite.ts';
import { limit } from '../../harness/targets.ts';
import { scattered } from '../../maps/generated.ts';
import { randomJourneys } from '../../maps/index.ts';
import { playPeriod, startErrands, TICKS_AN_EDIT } from './game.ts';

const FOLLOWERS = 2000;
const WARM_UP_PERIODS = 3;

/** The two games take turns in one process, so that a slow spell of the machine falls on both. */
export const suite: Suite = {
  title: '2,000 followers on 256 x 256, with 32 goals and with 33',
  metrics: { '32 goals': 'ms', '33 goals': 'ms', ratio: 'x' },
  cases: () => ['still map', 'moving wall'],
  contenders: {
    tickloom(caseName, { quick }): Trial {
      const games = [32, 33].map((goals) => start(goals, caseName === 'moving wall'));
      const periods = Array.from({ length: WARM_UP_PERIODS + (quick ? 1 : 15) }, () => games.map(millisecondsATick));
      const [fewer, more] = games.map((_, game) => median(periods.slice(WARM_UP_PERIODS).map((times) => times[game])));
      return { figures: { '32 goals': fewer, '33 goals': more, ratio: more / fewer } };
    },
  },
  targets: [limit({ metric: 'ratio', atMost: 1.2 })],
};

function start(goalCount: number, hasWall: boolean): Simulation {
  const grid = scattered(256);
  const pairs = randomJourneys(grid, FOLLOWERS);
  const starts = pairs.map(({ from }) => from);
  const goals = pairs.slice(0, goalCount).map(({ to }) => to);
  const journeys = starts.map((_, at) => ({ from: goals[(at + 1) % goalCount], to: goals[at % goalCount] }));
  return startErrands({ grid, journeys, starts, walls: hasWall ? pairs.slice(-100).map(({ to }) => to) : [] });
}

function millisecondsATick(simulation: Simulation): number {
  const start = performance.now();
  playPeriod(simulation);
  return (performance.now() - start) / TICKS_AN_EDIT;
}
