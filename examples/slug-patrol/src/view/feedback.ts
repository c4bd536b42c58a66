import { melody, reactTo, type Sound } from '@tickloom/player';
import { Built, Refused } from '../systems/build.ts';
import { Munched } from '../systems/munch.ts';
import { Salted } from '../systems/salt.ts';
import shake from './shake.wav';

export const SHAKE: Sound = { url: shake, volume: 0.5 };
const COIN = melody([988, 1319], { wave: 'square', seconds: 0.08, volume: 0.1 });

export const feedback = [
  reactTo(Salted, ({ isFatal }) => ({ sound: isFatal ? COIN : SHAKE })),
  reactTo(Built, () => ({ sound: SHAKE, pitch: 0.6 })),
  reactTo(Refused, ({ why }) => ({ sound: [{ wave: 'triangle', from: 140, seconds: 0.15 }], announce: why })),
  reactTo(Munched, () => ({
    sound: [{ wave: 'noise', from: 900, to: 200, seconds: 0.3 }],
    announce: 'A leaf is gone.',
  })),
];
