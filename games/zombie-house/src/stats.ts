import type { ReadonlyWorld } from '@tickloom/core';
import { Player, Traps, Zombie } from './components.ts';
import { TICKS_PER_SECOND } from './settings.ts';

/** The stats. `stamina` is in seconds, `traps` counts those that he carries, and `zombies` includes the master. */
export type Figures = Record<'stamina' | 'traps' | 'zombies' | 'seconds', number>;

export function stats(world: ReadonlyWorld): Figures {
  const player = world.only(Player);
  return {
    stamina: Math.round(world.get(player, Player).stamina * 10) / 10,
    traps: Traps.count(world, player),
    zombies: world.query(Zombie).length,
    seconds: Math.floor(world.tick / TICKS_PER_SECOND),
  };
}
