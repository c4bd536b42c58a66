import { type Feedback, melody, reactTo, type Sound } from '@tickloom/player';
import { Ate, Began, Bumped, Dashed, Fell, Sank } from '../events.ts';
import { NAMES } from '../settings.ts';

const WHISTLE: Sound = [{ wave: 'sine', from: 1500, seconds: 0.3, volume: 0.2, vibrato: { rate: 35, depth: 90 } }];
const SWISH: Sound = [{ wave: 'noise', from: 900, to: 5000, seconds: 0.22, volume: 0.25, attack: 0.04 }];
const BOING: Sound = [{ wave: 'triangle', from: 330, to: 140, seconds: 0.1, volume: 0.25 }];
const THUMP: Sound = [
  { wave: 'square', from: 180, to: 50, seconds: 0.18, volume: 0.3 },
  { wave: 'noise', from: 6000, to: 1200, seconds: 0.12, volume: 0.3 },
];
const GULP: Sound = melody([392, 262, 523], { wave: 'sine', seconds: 0.09 });
const PLOP: Sound = [{ wave: 'sine', from: 180, to: 420, seconds: 0.07, volume: 0.08 }];
const SPLASH: Sound = [
  { wave: 'sine', from: 900, to: 150, seconds: 0.2 },
  { wave: 'noise', from: 4000, to: 300, seconds: 0.7, volume: 0.45, delay: 0.08 },
];

export const feedback: readonly Feedback[] = [
  reactTo(Began, () => ({ sound: WHISTLE, announce: 'Go!' })),
  reactTo(Dashed, (at) => ({ sound: SWISH, at })),
  reactTo(Bumped, (at) => ({ sound: at.isHard ? THUMP : BOING, at })),
  reactTo(Ate, ({ player }) => ({ sound: GULP, announce: `${NAMES[player]} ate the fish.` })),
  reactTo(Sank, (at) => ({ sound: PLOP, at })),
  reactTo(Fell, ({ player }) => ({ sound: SPLASH, announce: `${NAMES[player]} fell in.` })),
];
