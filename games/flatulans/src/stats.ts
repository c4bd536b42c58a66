import { Health, type ReadonlyWorld } from '@tickloom/core';
import { Flatulan, Player, Tally } from './components.ts';

export function stats(world: ReadonlyWorld): { health: number; flatulans: number; turns: number } {
  return {
    health: Math.max(0, world.get(world.only(Player), Health).current),
    flatulans: world.query(Flatulan).length,
    turns: world.resource(Tally).turns,
  };
}
