import { autoplay, createSimulation, type PlayerInput, type SavedState } from '@tickloom/core';
import { GAMES } from '../../games.ts';
import type { Suite, Trial } from '../../harness/suite.ts';
import { limit } from '../../harness/targets.ts';
import { timeEach } from '../../harness/timing.ts';

const DEPTH = 8;
const TICKS = { full: 1200, quick: 120 };

/** The same stretch of the bot's play is run plainly, and then with a rollback before every tick. */
export const suite: Suite = {
  title: `Rolling back ${DEPTH} ticks and running them again, keeping each state`,
  metrics: { cost: 'ticks', rollback: 'µs' },
  cases: () => Object.keys(GAMES).filter((name) => GAMES[name].game.clock !== 'turns'),
  contenders: {
    tickloom(caseName, settings): Trial {
      const { game, preset } = GAMES[caseName];
      const simulation = createSimulation(game, { seed: 1, preset });
      const start = simulation.saveState();
      const decide = autoplay(simulation);
      const inputs: PlayerInput[][] = [];
      while (inputs.length < TICKS[settings.quick ? 'quick' : 'full'] && simulation.status === 'playing') {
        inputs.push(structuredClone(decide()));
        simulation.step(...inputs[inputs.length - 1]);
      }
      const hash = simulation.hash();

      const states: SavedState[] = [];
      function rerun(from: number, to: number): void {
        for (let tick = from; tick < to; tick++) {
          simulation.step(...inputs[tick]);
          const slot = (tick + 1) % (DEPTH + 1);
          states[slot] = simulation.saveState(states[slot]);
        }
      }
      function playPlainly(): void {
        for (const input of inputs) simulation.step(...input);
      }
      function playWithRollbacks(): void {
        states[0] = simulation.saveState(states[0]);
        for (let from = 0; from + DEPTH <= inputs.length; from++) {
          simulation.loadState(states[from % (DEPTH + 1)]);
          rerun(from, from + DEPTH);
        }
      }
      const time = (run: () => void): number =>
        timeEach([undefined], { prepare: () => simulation.loadState(start), run, passes: 3 }, settings).microseconds;

      const tick = time(playPlainly) / inputs.length;
      const rollback = time(playWithRollbacks) / (inputs.length - DEPTH + 1);
      if (simulation.hash() !== hash) throw new Error(`Rollbacks changed the outcome of ${caseName}.`);
      return { figures: { cost: rollback / tick, rollback }, answers: [hash] };
    },
  },
  targets: [limit({ metric: 'cost', atMost: 15 })],
};
