import { defineSystem, hurt } from '@tickloom/core';
import { report } from '../journal.ts';
import { playersWho } from '../party.ts';
import { SELF_INFLICTED_DAMAGE } from '../settings.ts';

/** Lets a player lose life on purpose, to see what a potion does. */
export const bleed = defineSystem('bleed', (world) => {
  for (const player of playersWho(world, 'bleed')) {
    hurt(world, player, SELF_INFLICTED_DAMAGE);
    report(world, player, 'bled', { amount: SELF_INFLICTED_DAMAGE });
  }
});
