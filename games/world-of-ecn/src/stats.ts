import { type Entity, type Goods, Health, type ReadonlyWorld } from '@tickloom/core';
import { Bag } from './bag.ts';
import { Player, Wolf } from './components.ts';

/** The stats: life and what is in the bag, both added up over the players, and the wolves that are left. */
export type Figures = Record<'life' | 'arrows' | 'swords' | 'potions' | 'spinach' | 'wolves', number>;

export function stats(world: ReadonlyWorld): Figures {
  const total = (of: (player: Entity) => number): number =>
    world.query(Player).reduce((sum, player) => sum + of(player), 0);
  const carried = (goods: Goods): number => total((player) => goods.count(world, player));
  return {
    life: total((player) => world.get(player, Health).current),
    arrows: carried(Bag.arrow),
    swords: carried(Bag.sword),
    potions: carried(Bag.potion),
    spinach: carried(Bag.spinach),
    wolves: world.query(Wolf).length,
  };
}
