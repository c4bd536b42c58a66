import type { ReadonlyWorld } from '@tickloom/core';
import { type Feedback, type Reaction, reactTo } from '@tickloom/player';
import { variation } from '@tickloom/renderer';
import { Blasted, Preached, Stepped } from '../events.ts';
import { sounds } from './sounds.ts';

function ending({ status }: ReadonlyWorld): Reaction[] {
  return status === 'won' || status === 'lost' ? [{ sound: sounds[status] }] : [];
}

function blastTally(world: ReadonlyWorld): Reaction[] {
  const { length } = world.events(Blasted);
  return length > 0 ? [{ announce: `Gassed for ${length}.` }] : [];
}

export const feedback: readonly Feedback[] = [
  reactTo(Stepped, ({ blocked }) => (blocked ? { sound: sounds.bump, announce: 'Blocked.' } : { sound: sounds.step })),
  reactTo(Preached, ({ listeners, converts }) => ({
    sound: converts > 0 ? sounds.hallelujah : sounds.sermon,
    announce: listeners > 0 ? `Converted ${converts} of ${listeners}.` : 'Nobody was listening.',
  })),
  reactTo(Blasted, (at, { tick }) => ({
    sound: sounds.blast,
    at,
    pitch: 0.75 + variation(at.x, at.y, tick) * 0.7,
    cue: 'pfrrt',
  })),
  blastTally,
  ending,
];
