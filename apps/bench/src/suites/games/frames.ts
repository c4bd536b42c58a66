import { autoplay, createSimulation } from '@tickloom/core';
import { timeFrames } from '../../browser/time-frames.ts';
import { GAMES } from '../../games.ts';
import { percentile } from '../../harness/statistics.ts';
import type { Suite, Trial } from '../../harness/suite.ts';
import { limit } from '../../harness/targets.ts';
import { TURNS_PER_SECOND } from '../../pages/scene.ts';

const FULL = { warmUpFrames: 300, frames: 360 };
const QUICK = { warmUpFrames: 30, frames: 60 };
/** Somewhat longer than the frames last. */
const SECONDS = 12;
const LAST_SEED = 50;

/** A frame holds keys, rules, recording, sound, picture, light, HUD and autosave. */
export const suite: Suite = {
  title: 'Script time a frame in the player, in Chromium',
  metrics: { median: 'ms', '95th percentile': 'ms' },
  cases: () => Object.keys(GAMES),
  contenders: {
    async tickloom(caseName, { quick }): Promise<Trial> {
      const seed = lastingSeed(caseName);
      const { milliseconds, answers } = await timeFrames({
        scene: 'player',
        caseName,
        seed,
        ...(quick ? QUICK : FULL),
      });
      const figures = { median: percentile(milliseconds, 50), '95th percentile': percentile(milliseconds, 95) };
      return { figures, answers };
    },
  },
  targets: [limit({ metric: '95th percentile', atMost: 2 })],
};

/** The first seed on which the bot is still playing when the frames are over. */
function lastingSeed(caseName: string): number {
  const { game, preset } = GAMES[caseName];
  const ticks = SECONDS * (game.clock === 'turns' ? TURNS_PER_SECOND : game.clock);
  for (let seed = 1; seed <= LAST_SEED; seed++) {
    const simulation = createSimulation(game, { seed, preset });
    const decide = autoplay(simulation);
    while (simulation.tick < ticks && simulation.status === 'playing') simulation.step(...decide());
    if (simulation.status === 'playing') return seed;
  }
  throw new Error(`The bot of ${caseName} lasts ${SECONDS} seconds on no seed up to ${LAST_SEED}.`);
}
