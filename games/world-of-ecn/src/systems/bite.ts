import { defineSystem, Position } from '@tickloom/core';
import { strike } from '../blow.ts';
import { Fighter, Player, Wolf } from '../components.ts';
import { endangers } from '../danger.ts';
import { report } from '../journal.ts';
import { ROUND_TICKS } from '../settings.ts';

const FOR_THE_PLAYER = { hit: 'bitten', parried: 'fended', missed: 'dodged' } as const;

/** At the end of each round, every wolf that is close enough has a go at the player. */
export const bite = defineSystem('bite', (world) => {
  if (world.tick % ROUND_TICKS !== 0) return;
  const player = world.only(Player);
  for (const wolf of world.query(Wolf)) {
    if (!endangers(world, wolf, world.get(player, Position))) continue;
    const { result, amount } = strike(world, wolf, player, world.get(wolf, Fighter).damage);
    report(world, FOR_THE_PLAYER[result], wolf, { amount });
  }
});
