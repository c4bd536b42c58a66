import { playingScene } from '../browser/playing-scene.ts';
import type { Suite } from '../harness/suite.ts';
import { speedup } from '../harness/targets.ts';

/** A frame moves every walker, settles its contacts and draws it. */
export const suite: Suite = {
  title: '2,000 walkers colliding with walls and each other, drawn in Chromium',
  metrics: { frame: 'ms' },
  cases: () => ['yard'],
  contenders: {
    tickloom: playingScene('tickloom-walkers'),
    phaser: playingScene('phaser-walkers'),
    excalibur: playingScene('excalibur-walkers'),
  },
  targets: [speedup({ metric: 'frame', atLeast: 5 })],
};
