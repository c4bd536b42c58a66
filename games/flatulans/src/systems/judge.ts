import { defineSystem } from '@tickloom/core';
import { stats } from '../stats.ts';

export const judge = defineSystem('judge', (world) => {
  const { health, flatulans } = stats(world);
  const who = world.players > 1 ? 'You all' : 'You';
  if (health === 0) world.end('lost', `${who} passed out from the fumes, with ${flatulans} left to convert.`);
  else if (flatulans === 0) world.end('won', 'Every citizen is converted, and the air of Flatula is clear.');
});
