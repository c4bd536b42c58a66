import { defineSystem, Health, heal } from '@tickloom/core';
import { Bag, nextInBag } from '../bag.ts';
import { report } from '../journal.ts';
import { playersWho } from '../party.ts';

export const drink = defineSystem('drink', (world) => {
  for (const player of playersWho(world, 'drink')) {
    const potion = nextInBag(world, player, 'potion');
    const { current, max } = world.get(player, Health);
    if (!potion) report(world, player, 'lacks', { kind: 'potion' });
    else if (current >= max) report(world, player, 'unhurt');
    else {
      Bag.potion.take(world, player);
      report(world, player, 'drank', { kind: 'potion', amount: heal(world, player, potion.power) });
    }
  }
});
