import type { ReadonlyWorld } from '@tickloom/core';
import { Player, Traps, Zombie } from './components.ts';
import { TICKS_PER_SECOND } from './settings.ts';

export function stats(world: ReadonlyWorld): { stamina: number; traps: number; zombies: number; seconds: number } {
  const player = world.only(Player);
  return {
    stamina: Math.round(world.get(player, Player).stamina * 10) / 10,
    traps: Traps.count(world, player),
    zombies: world.query(Zombie).length,
    seconds: Math.floor(world.tick / TICKS_PER_SECOND),
  };
}
