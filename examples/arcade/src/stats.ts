import { Health, type ReadonlyWorld } from '@tickloom/core';
import { Firefly, Keeper } from './components.ts';
import { TICKS_PER_SECOND } from './settings.ts';

export function stats(world: ReadonlyWorld): { hearts: number; fireflies: number; seconds: number } {
  return {
    hearts: world.get(world.only(Keeper), Health).current,
    fireflies: world.query(Firefly).length,
    seconds: Math.floor(world.tick / TICKS_PER_SECOND),
  };
}
