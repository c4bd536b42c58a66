import { defineSystem, hurt } from '@tickloom/core';
import { Player } from '../components.ts';
import { input } from '../input.ts';
import { report } from '../journal.ts';
import { SELF_INFLICTED_DAMAGE } from '../settings.ts';

/** Lets the player lose life on purpose, to see what a potion does. */
export const bleed = defineSystem('bleed', (world) => {
  if (!world.input(input).has('bleed')) return;
  const player = world.only(Player);
  hurt(world, player, SELF_INFLICTED_DAMAGE);
  report(world, 'bled', player, { amount: SELF_INFLICTED_DAMAGE });
});
