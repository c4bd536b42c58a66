import type { ReadonlyWorld } from '@tickloom/core';
import { Player, Traps, Zombie } from './components.ts';
import { TICKS_PER_SECOND } from './settings.ts';

/**
 * The stats. `stamina` is in seconds and `traps` counts those that are carried, both added up over the players.
 * `zombies` includes the master.
 */
export type Figures = Record<'stamina' | 'traps' | 'zombies' | 'seconds', number>;

export function stats(world: ReadonlyWorld): Figures {
  let stamina = 0;
  let traps = 0;
  world.each([Player], (player, entity) => {
    stamina += player.stamina;
    traps += Traps.count(world, entity);
  });
  return {
    stamina: Math.round(stamina * 10) / 10,
    traps,
    zombies: world.query(Zombie).length,
    seconds: Math.floor(world.tick / TICKS_PER_SECOND),
  };
}
