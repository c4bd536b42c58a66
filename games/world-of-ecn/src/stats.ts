import { Health, type ReadonlyWorld } from '@tickloom/core';
import { Bag } from './bag.ts';
import { Player, Wolf } from './components.ts';

export type Tally = Record<'life' | 'arrows' | 'swords' | 'potions' | 'spinach' | 'wolves', number>;

export function stats(world: ReadonlyWorld): Tally {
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
