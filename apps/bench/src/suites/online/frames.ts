import { timeFrames } from '../../browser/time-frames.ts';
import type { Contender, Suite } from '../../harness/suite.ts';
import { speedup } from '../../harness/targets.ts';
import { casesFor } from '../../online/shared-games.ts';

const FULL = { warmUpFrames: 240, frames: 300 };
const QUICK = { warmUpFrames: 60, frames: 60 };

function playing(scene: string): Contender {
  return async (caseName, { quick }) => {
    const { milliseconds } = await timeFrames({ scene, caseName, seed: 1, ...(quick ? QUICK : FULL) });
    // The mean, since a game that ticks less often than the display rolls back in only some frames.
    return { figures: { mean: milliseconds.reduce((sum, time) => sum + time) / milliseconds.length } };
  };
}

/** A frame holds rules, recording and picture. The player's HUD and sound would add the same to both contenders. */
export const suite: Suite = {
  title: 'Script time a frame online, at 150 ms with a wrong guess in every tick, in Chromium',
  metrics: { mean: 'ms' },
  cases: () => casesFor(2),
  contenders: { tickloom: playing('online'), offline: playing('offline') },
  targets: [speedup({ metric: 'mean', atLeast: 1 / 1.5 })],
};
