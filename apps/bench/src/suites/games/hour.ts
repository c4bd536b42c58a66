import { autoplay, extendGame, openRun, type Recording, type Run, startRun } from '@tickloom/core';
import { GAMES, LARGEST } from '../../games.ts';
import { liveMegabytes } from '../../harness/memory.ts';
import { median } from '../../harness/statistics.ts';
import type { Suite, Trial } from '../../harness/suite.ts';
import { limit } from '../../harness/targets.ts';
import { createRandom } from '../../random.ts';

const MINUTES = { full: 60, quick: 2 };
const SEEKS = 200;

const { game: original, preset } = GAMES[LARGEST];
/** Without the two systems that end a game. No zombie burns either, so the crowd stays at its largest all hour. */
const game = extendGame(original, { id: 'endless', replace: { judge: [], burn: [] } });

/** Plays an hour of random input without keyframes, then opens its recording, indexes it and seeks in it. */
export const suite: Suite = {
  title: 'An hour of the largest game',
  metrics: { 'median seek': 'ms', 'slowest seek': 'ms', 'memory with keyframes': 'MB', 'gain without them': 'MB' },
  cases: () => [LARGEST],
  rounds: 1,
  contenders: {
    tickloom(_, { quick }): Trial {
      const empty = liveMegabytes();
      const { recording, gain } = play((quick ? MINUTES.quick : MINUTES.full) * 60 * Number(game.clock));
      const run = openRun(game, recording);
      while (run.indexed < 1) run.index();
      const seeks = timeSeeks(run);
      // Weighed last: a forced collection would make the next seek pay for compiling the rules again.
      const memory = liveMegabytes() - empty;
      // Using the run after the weighing keeps it from being freed before.
      if (run.divergences.length > 0) throw new Error(run.divergences[0].message);
      return {
        figures: {
          'median seek': median(seeks),
          'slowest seek': Math.max(...seeks),
          'memory with keyframes': memory,
          'gain without them': gain,
        },
      };
    },
  },
  targets: [
    limit({ metric: 'slowest seek', atMost: 50 }),
    limit({ metric: 'memory with keyframes', atMost: 100 }),
    limit({ metric: 'gain without them', atMost: 2 }),
  ],
};

/** `gain` is how much memory grew after the first tenth, in which code is compiled. It includes the input log. */
function play(ticks: number): { recording: Recording; gain: number } {
  const run = startRun(game, { seed: 1, preset, keyframeBytes: 0 });
  const decide = autoplay(run.simulation, 'random');
  let early = 0;
  for (let tick = 0; tick < ticks; tick++) {
    if (tick === ticks / 10) early = liveMegabytes();
    run.step(...decide());
  }
  if (run.lastTick !== ticks) throw new Error(`The game ended at tick ${run.lastTick}, before the hour was up.`);
  return { gain: liveMegabytes() - early, recording: run.recording() };
}

/** In milliseconds. */
function timeSeeks(run: Run): number[] {
  const random = createRandom(9);
  return Array.from({ length: SEEKS }, () => {
    const tick = random(run.lastTick);
    const start = performance.now();
    run.seek(tick);
    return performance.now() - start;
  });
}
