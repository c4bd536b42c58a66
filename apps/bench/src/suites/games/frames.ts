import { timeFrames } from '../../browser/time-frames.ts';
import { GAMES } from '../../games.ts';
import { percentile } from '../../harness/statistics.ts';
import type { Suite, Trial } from '../../harness/suite.ts';
import { limit } from '../../harness/targets.ts';

const FULL = { warmUpFrames: 300, frames: 480 };
const QUICK = { warmUpFrames: 30, frames: 60 };

/** A frame holds keys, rules, recording, sound, picture, light, HUD and autosave. */
export const suite: Suite = {
  title: 'Script time a frame in the player, in Chromium',
  metrics: { median: 'ms', '95th percentile': 'ms' },
  cases: () => Object.keys(GAMES),
  rounds: 1,
  contenders: {
    async tickloom(caseName, { quick }): Promise<Trial> {
      const { milliseconds, answers } = await timeFrames({ scene: 'player', caseName, ...(quick ? QUICK : FULL) });
      const figures = { median: percentile(milliseconds, 50), '95th percentile': percentile(milliseconds, 95) };
      return { figures, answers };
    },
  },
  targets: [limit({ metric: '95th percentile', atMost: 2 })],
};
