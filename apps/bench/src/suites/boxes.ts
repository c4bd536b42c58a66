import { playingScene } from '../browser/playing-scene.ts';
import type { Suite } from '../harness/suite.ts';
import { speedup } from '../harness/targets.ts';

/** A frame steers every box, moves it under gravity against the tiles and draws it. */
export const suite: Suite = {
  title: '2,000 boxes falling and running through a level, drawn in Chromium',
  metrics: { frame: 'ms' },
  cases: () => ['ledges'],
  contenders: { tickloom: playingScene('tickloom-boxes'), phaser: playingScene('phaser-boxes') },
  targets: [speedup({ metric: 'frame', atLeast: 3 })],
};
