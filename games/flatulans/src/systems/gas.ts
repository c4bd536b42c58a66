import { defineSystem, hurt, locate, Position } from '@tickloom/core';
import { Flatulan, Player } from '../components.ts';
import { Blasted } from '../events.ts';

/** Takes in the 4 cells beside, but not the diagonals. */
const BLAST_REACH = 1;

export const gas = defineSystem('gas', (world) => {
  const player = world.only(Player);
  for (const flatulan of locate(world, Flatulan).within(world.get(player, Position), BLAST_REACH)) {
    hurt(world, player, 1);
    world.emit(Blasted, world.get(flatulan, Position));
  }
});
