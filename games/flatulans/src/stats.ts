import { Health, type ReadonlyWorld } from '@tickloom/core';
import { Flatulan, Player, Tally } from './components.ts';

/** The stats. `flatulans` counts those that are left to convert. */
export type Figures = Record<'health' | 'flatulans' | 'turns', number>;

export function stats(world: ReadonlyWorld): Figures {
  return {
    health: Math.max(0, world.get(world.only(Player), Health).current),
    flatulans: world.query(Flatulan).length,
    turns: world.resource(Tally).turns,
  };
}
