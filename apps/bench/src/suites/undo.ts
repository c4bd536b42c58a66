import { createSimulation, defineGame, defineSystem } from '@tickloom/core';
import type { Suite, Trial } from '../harness/suite.ts';
import { timeEach } from '../harness/timing.ts';

/** By case: the map's side, and how many scattered tiles one tick changes. */
const CASES: Readonly<Record<string, { readonly side: number; readonly tiles: number }>> = {
  '1 tile of 64 x 64': { side: 64, tiles: 1 },
  '1 tile of 1,024 x 1,024': { side: 1024, tiles: 1 },
  '100 tiles of 1,024 x 1,024': { side: 1024, tiles: 100 },
};

/** The tick that makes the change is off the clock. */
export const suite: Suite = {
  title: 'Undoing a change to the map',
  metrics: { loadState: 'µs', restore: 'µs' },
  cases: () => Object.keys(CASES),
  contenders: {
    tickloom(caseName, settings): Trial {
      const { side, tiles } = CASES[caseName];
      const build = defineSystem('build', ({ map, dice }) => {
        for (let built = 0; built < tiles; built++) map.set(dice.integer(0, side - 1), dice.integer(0, side - 1), 1);
      });
      const simulation = createSimulation(
        defineGame({
          id: 'undo',
          version: 1,
          clock: 60,
          input: {},
          setup: ({ map }) => map.reset(side, side),
          systems: [build],
          stats: () => ({}),
          text: () => '',
        }),
      );
      const [saved, snapshot] = [simulation.saveState(), simulation.snapshot()];
      const time = (run: () => void): number =>
        timeEach([undefined], { prepare: () => simulation.step(), run }, settings).microseconds;
      const figures = {
        loadState: time(() => simulation.loadState(saved)),
        restore: time(() => simulation.restore(snapshot)),
      };
      return { figures, answers: [simulation.hash()] };
    },
  },
  targets: [],
};
