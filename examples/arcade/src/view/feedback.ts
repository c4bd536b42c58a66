import { type Feedback, melody, reactTo, type Sound } from '@tickloom/player';
import { Bitten, Caught, Lured } from '../events.ts';

const CHIME: Sound = melody([660, 880, 1320], { wave: 'sine', seconds: 0.1, volume: 0.25 });
const FLUTTER: Sound = [
  { wave: 'sawtooth', from: 90, to: 160, seconds: 0.3, volume: 0.15, vibrato: { rate: 30, depth: 25 } },
];
const CRUNCH: Sound = [{ wave: 'noise', from: 1800, to: 200, seconds: 0.25, volume: 0.4 }];
const ENDINGS = {
  won: melody([523, 659, 784, 1047, 1319], { wave: 'triangle', seconds: 0.18, delay: 0.3 }),
  lost: melody([330, 262, 196, 131], { wave: 'triangle', seconds: 0.3, delay: 0.3 }),
};

export const feedback: readonly Feedback[] = [
  reactTo(Caught, ({ caught }) => ({ sound: CHIME, pitch: 1 + caught / 24, announce: `Caught ${caught}.` })),
  reactTo(Lured, (at) => ({ sound: FLUTTER, at, cue: 'flutter' })),
  reactTo(Bitten, () => ({ sound: CRUNCH, announce: 'Bitten!' })),
  ({ status }) => (status === 'won' || status === 'lost' ? [{ sound: ENDINGS[status] }] : []),
];
