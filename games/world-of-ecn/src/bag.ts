import { defineGoods, type Goods, type ReadonlyWorld } from '@tickloom/core';
import { Dose, Fighter, Player } from './components.ts';
import { type LootKind, WEAPON_OF } from './kinds.ts';
import { LOOT } from './settings.ts';

/** An item's own figures, as `Loot` has them. */
export type ItemFigures = { readonly power: number; readonly life: number };

/** The goods in the player's `Inventory`. A single item has its own figures, and a stack the standard ones. */
export const Bag: Readonly<Record<LootKind, Goods>> = {
  arrow: defineGoods('arrow'),
  sword: defineGoods('sword'),
  potion: defineGoods('potion'),
  spinach: defineGoods('spinach'),
};

/** The figures of the item of a kind that the player uses next, if he has one. */
export function nextInBag(world: ReadonlyWorld, kind: LootKind): ItemFigures | undefined {
  const player = world.only(Player);
  return Bag[kind].count(world, player) > 0 ? { ...LOOT[kind], ...Bag[kind].peek(world, player) } : undefined;
}

/** What eaten spinach adds to each of the player's attacks. */
export function spinachBonus(world: ReadonlyWorld): number {
  let bonus = 0;
  for (const dose of world.query(Dose)) bonus += world.get(dose, Dose).bonus;
  return bonus;
}

/** How far the player can attack with what he carries. */
export function reachOf(world: ReadonlyWorld): number {
  const player = world.only(Player);
  return nextInBag(world, WEAPON_OF[world.get(player, Player).class]) ? world.get(player, Fighter).reach : 1;
}
