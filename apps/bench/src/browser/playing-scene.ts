import { median } from '../harness/statistics.ts';
import type { Contender } from '../harness/suite.ts';
import { timeFrames } from './time-frames.ts';

const FULL = { warmUpFrames: 90, frames: 60 };
const QUICK = { warmUpFrames: 20, frames: 20 };

/** A contender whose `frame` is the median time of a scene's frames. */
export function playingScene(scene: string): Contender {
  return async (caseName, { quick }) => {
    const { milliseconds, answers } = await timeFrames({ scene, caseName, ...(quick ? QUICK : FULL) });
    return { figures: { frame: median(milliseconds) }, answers };
  };
}
