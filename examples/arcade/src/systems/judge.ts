import { defineSystem } from '@tickloom/core';
import { stats } from '../stats.ts';

export const judge = defineSystem('judge', (world) => {
  const { hearts, fireflies } = stats(world);
  if (fireflies === 0) world.end('won', 'Every firefly is in your lantern, and it shines like the moon.');
  else if (hearts === 0) world.end('lost', `The moths put your lantern out, with ${fireflies} left to catch.`);
});
