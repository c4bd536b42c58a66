import { bodyAhead, defineSystem, type Entity, type World } from '@tickloom/core';
import { Bag } from '../bag.ts';
import { Loot, Player } from '../components.ts';
import { report } from '../journal.ts';
import { canUse } from '../kinds.ts';
import { playersWho } from '../party.ts';

export const pickUp = defineSystem('pickUp', (world) => {
  for (const player of playersWho(world, 'pickUp')) {
    const thing = bodyAhead(world, player);
    if (thing === undefined) report(world, player, 'nothingAhead');
    else if (!world.has(thing, Loot)) report(world, player, 'notLoot', { thing });
    else take(world, player, thing);
  }
});

function take(world: World, player: Entity, thing: Entity): void {
  const { kind, power, life } = world.get(thing, Loot);
  if (!canUse(world.get(player, Player).class, kind)) {
    report(world, player, 'otherClass', { thing });
    return;
  }
  Bag[kind].giveItem(world, player, { power, life });
  report(world, player, 'took', { thing });
  world.despawn(thing);
}
