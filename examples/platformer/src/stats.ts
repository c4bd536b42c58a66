import type { ReadonlyWorld } from '@tickloom/core';
import { Journey } from './components.ts';
import { levelNumber } from './places.ts';
import { TICKS_PER_SECOND } from './settings.ts';

export function stats(world: ReadonlyWorld): { level: number; acorns: number; tumbles: number; seconds: number } {
  const { acorns, tumbles } = world.resource(Journey);
  return { level: levelNumber(world), acorns, tumbles, seconds: Math.floor(world.tick / TICKS_PER_SECOND) };
}
