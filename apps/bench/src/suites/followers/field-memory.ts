import { type Distances, distancesTo } from '@tickloom/core';
import { Grid } from '@tickloom/grid';
import { liveMegabytes } from '../../harness/memory.ts';
import type { Suite, Trial } from '../../harness/suite.ts';
import { limit } from '../../harness/targets.ts';
import { startErrands } from './game.ts';

const SIDE = 1024;
const LIMITED = '32 with limit 10';
const WHOLE = '48 of the whole map';
const CASES: Readonly<Record<string, { fields: number; limit: number }>> = {
  [LIMITED]: { fields: 32, limit: 10 },
  [WHOLE]: { fields: 48, limit: Infinity },
};

/** Each field is read at the map's corners, which makes it spread as far as it can. */
export const suite: Suite = {
  title: 'The distance fields that a world keeps, on 1,024 x 1,024',
  metrics: { memory: 'MB' },
  cases: () => Object.keys(CASES),
  contenders: {
    tickloom(caseName): Trial {
      const { fields, ...options } = CASES[caseName];
      const origin = { x: 0, y: 0 };
      const simulation = startErrands({ grid: new Grid(SIDE, SIDE), journeys: [{ from: origin, to: origin }] });
      const before = liveMegabytes();
      for (let field = 0; field < fields; field++) {
        readCorners(distancesTo(simulation.world, { x: 16 + 20 * field, y: SIDE / 2 }, options));
      }
      simulation.step();
      // The answer keeps the world alive while it is weighed.
      return { figures: { memory: liveMegabytes() - before }, answers: [simulation.tick] };
    },
  },
  targets: [
    limit({ metric: 'memory', cases: [LIMITED], atMost: 2 }),
    limit({ metric: 'memory', cases: [WHOLE], atMost: 128 }),
  ],
  rounds: 1,
};

function readCorners(distances: Distances): void {
  for (const x of [0, SIDE - 1]) for (const y of [0, SIDE - 1]) distances.at(x, y);
}
