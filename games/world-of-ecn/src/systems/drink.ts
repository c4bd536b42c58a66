import { defineSystem, Health, heal } from '@tickloom/core';
import { Bag, nextInBag } from '../bag.ts';
import { Player } from '../components.ts';
import { input } from '../input.ts';
import { report } from '../journal.ts';

export const drink = defineSystem('drink', (world) => {
  if (!world.input(input).has('drink')) return;
  const player = world.only(Player);
  const potion = nextInBag(world, 'potion');
  if (!potion) return report(world, 'lacks', player, { kind: 'potion' });
  const { current, max } = world.get(player, Health);
  if (current >= max) return report(world, 'unhurt', player);

  Bag.potion.take(world, player);
  report(world, 'drank', player, { kind: 'potion', amount: heal(world, player, potion.power) });
});
