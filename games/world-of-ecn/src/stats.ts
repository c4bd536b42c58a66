import { Health, type ReadonlyWorld } from '@tickloom/core';
import { Bag } from './bag.ts';
import { Player, Wolf } from './components.ts';

/** The stats: his life, what is in his bag, and the wolves that are left. */
export type Figures = Record<'life' | 'arrows' | 'swords' | 'potions' | 'spinach' | 'wolves', number>;

export function stats(world: ReadonlyWorld): Figures {
  const player = world.only(Player);
  return {
    life: world.get(player, Health).current,
    arrows: Bag.arrow.count(world, player),
    swords: Bag.sword.count(world, player),
    potions: Bag.potion.count(world, player),
    spinach: Bag.spinach.count(world, player),
    wolves: world.query(Wolf).length,
  };
}
