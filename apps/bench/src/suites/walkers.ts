import { timeFrames } from '../browser/time-frames.ts';
import { median } from '../harness/statistics.ts';
import type { Contender, Suite } from '../harness/suite.ts';
import { speedup } from '../harness/targets.ts';

const FULL = { warmUpFrames: 90, frames: 60 };
const QUICK = { warmUpFrames: 20, frames: 20 };

/** A frame moves every walker, settles its contacts and draws it. */
export const suite: Suite = {
  title: '2,000 walkers colliding with walls and each other, drawn in Chromium',
  metrics: { frame: 'ms' },
  cases: () => ['yard'],
  contenders: {
    tickloom: playing('tickloom-walkers'),
    phaser: playing('phaser-walkers'),
    excalibur: playing('excalibur-walkers'),
  },
  targets: [speedup({ metric: 'frame', atLeast: 5 })],
};

function playing(scene: string): Contender {
  return async (caseName, { quick }) => {
    const { milliseconds, answers } = await timeFrames({ scene, caseName, ...(quick ? QUICK : FULL) });
    return { figures: { frame: median(milliseconds) }, answers };
  };
}
