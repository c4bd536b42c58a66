import { bodyAhead, defineSystem } from '@tickloom/core';
import { Bag } from '../bag.ts';
import { Loot, Player } from '../components.ts';
import { input } from '../input.ts';
import { report } from '../journal.ts';
import { canUse } from '../kinds.ts';

export const pickUp = defineSystem('pickUp', (world) => {
  if (!world.input(input).has('pickUp')) return;
  const player = world.only(Player);
  const thing = bodyAhead(world, player);
  if (thing === undefined) return report(world, 'nothingAhead', player);
  if (!world.has(thing, Loot)) return report(world, 'notLoot', thing);
  const { kind, power, life } = world.get(thing, Loot);
  if (!canUse(world.get(player, Player).class, kind)) return report(world, 'otherClass', thing);

  Bag[kind].giveItem(world, player, { power, life });
  report(world, 'took', thing);
  world.despawn(thing);
});
