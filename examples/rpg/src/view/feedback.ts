import { RoomEntered } from '@tickloom/core';
import { type Feedback, melody, reactTo, type Sound } from '@tickloom/player';
import { Bitten, Gained, Healed, Rang, Slammed, Struck, Swung, WoundUp } from '../events.ts';
import type { Words } from '../words/english.ts';

const SWISH: Sound = [{ wave: 'noise', from: 900, to: 4000, seconds: 0.1, volume: 0.15 }];
const SQUELCH: Sound = [{ wave: 'square', from: 320, to: 90, seconds: 0.12, volume: 0.18 }];
const GROWL: Sound = [{ wave: 'sawtooth', from: 80, to: 150, seconds: 0.3, volume: 0.12 }];
const THUD: Sound = [{ wave: 'sine', from: 130, to: 35, seconds: 0.3, volume: 0.5 }];
const CRUNCH: Sound = [{ wave: 'noise', from: 1800, to: 200, seconds: 0.25, volume: 0.4 }];
const CLINK: Sound = melody([988, 1319], { wave: 'triangle', seconds: 0.08, volume: 0.2 });
const TREASURE: Sound = melody([523, 659, 784, 1047], { wave: 'triangle', seconds: 0.1, volume: 0.22 });
const BONG: Sound = [196, 392, 470, 784].map((from) => ({ wave: 'sine', from, seconds: 1.6, volume: 0.16 }));

export function feedbackIn({ cues, names, places }: Words): Feedback[] {
  const placeNames = new Map(Object.entries(places));
  return [
    reactTo(Swung, () => ({ sound: SWISH })),
    reactTo(Struck, ({ isSlain }) => ({ sound: SQUELCH, pitch: isSlain ? 0.6 : 1 })),
    reactTo(WoundUp, (at) => ({ sound: GROWL, at, cue: cues.growl })),
    reactTo(Slammed, (at) => ({ sound: THUD, at })),
    reactTo(Bitten, () => ({ sound: CRUNCH, announce: cues.bitten })),
    reactTo(Healed, () => ({ sound: TREASURE, pitch: 0.75 })),
    reactTo(Gained, ({ goods, amount }) => ({
      sound: goods === 'coin' ? CLINK : TREASURE,
      announce: `${names[goods]} +${amount}`,
    })),
    reactTo(Rang, () => ({ sound: BONG })),
    reactTo(RoomEntered, ({ level }) => ({ announce: placeNames.get(level) })),
  ];
}
