import type { ReadonlyWorld } from '@tickloom/core';
import { type Feedback, melody, type Reaction, reactTo, type Sound } from '@tickloom/player';
import { variation } from '@tickloom/renderer';
import { Blasted, Preached, Stepped } from '../events.ts';

const STEP: Sound = [{ wave: 'noise', from: 900, to: 300, seconds: 0.06, volume: 0.25 }];
const BUMP: Sound = [{ wave: 'triangle', from: 130, to: 70, seconds: 0.12, volume: 0.4 }];
const SERMON: Sound = [196, 247, 294].map((from) => ({
  wave: 'triangle',
  from,
  seconds: 0.35,
  attack: 0.06,
  volume: 0.14,
}));
const HALLELUJAH: Sound = [
  ...SERMON,
  ...melody([587, 784, 988], { wave: 'sine', seconds: 0.12, volume: 0.2, delay: 0.1 }),
];
const BLAST: Sound = [
  { wave: 'sawtooth', from: 120, to: 55, seconds: 0.38, volume: 0.3, delay: 0.1, vibrato: { rate: 27, depth: 35 } },
  { wave: 'noise', from: 500, to: 120, seconds: 0.3, volume: 0.25, delay: 0.1 },
];
const ENDINGS = {
  won: melody([392, 494, 587, 784, 988, 784], { wave: 'triangle', seconds: 0.18, delay: 0.4 }),
  lost: melody([311, 277, 233, 156], { wave: 'triangle', seconds: 0.3, delay: 0.4, vibrato: { rate: 6, depth: 6 } }),
};

function ending({ status }: ReadonlyWorld): Reaction[] {
  return status === 'won' || status === 'lost' ? [{ sound: ENDINGS[status] }] : [];
}

function blastTally(world: ReadonlyWorld): Reaction[] {
  const { length } = world.events(Blasted);
  return length > 0 ? [{ announce: `Gassed for ${length}.` }] : [];
}

export const feedback: readonly Feedback[] = [
  reactTo(Stepped, ({ blocked }) => (blocked ? { sound: BUMP, announce: 'Blocked.' } : { sound: STEP })),
  reactTo(Preached, ({ listeners, converts }) => ({
    sound: converts > 0 ? HALLELUJAH : SERMON,
    announce: listeners > 0 ? `Converted ${converts} of ${listeners}.` : 'Nobody was listening.',
  })),
  reactTo(Blasted, (at, { tick }) => ({
    sound: BLAST,
    at,
    pitch: 0.75 + variation(at.x, at.y, tick) * 0.7,
    cue: 'pfrrt',
  })),
  blastTally,
  ending,
];
