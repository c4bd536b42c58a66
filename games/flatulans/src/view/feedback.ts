import type { ReadonlyWorld } from '@tickloom/core';
import { type Feedback, type Reaction, reactTo } from '@tickloom/player';
import { variation } from '@tickloom/renderer';
import { Blasted, Fainted, Gassed, Preached, Stepped } from '../events.ts';
import { nameOf } from './players.ts';
import { sounds } from './sounds.ts';

function ending({ status }: ReadonlyWorld): Reaction[] {
  return status === 'won' || status === 'lost' ? [{ sound: sounds[status] }] : [];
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
  reactTo(Gassed, ({ player, sources }, world) => ({
    announce: `${world.players > 1 ? `${nameOf(world, player)} is gassed` : 'Gassed'} for ${sources.length}.`,
  })),
  reactTo(Fainted, ({ player }, world) => ({ sound: sounds.bump, announce: `${nameOf(world, player)} passes out.` })),
  ending,
];
