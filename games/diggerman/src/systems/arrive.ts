import { defineSystem } from '@tickloom/core';
import { Protester, Schedule } from '../components.ts';
import { difficultyOf } from '../difficulty.ts';
import { spawnProtester } from '../spawn.ts';
import { exitOf } from '../tiles.ts';

/** Brings on the next protester when one is due and there is room for it. */
export const arrive = defineSystem('arrive', (world) => {
  const schedule = world.resource(Schedule);
  const { mostProtesters, arrivalTicks, hardcoreOdds } = difficultyOf(world);
  if (schedule.nextProtester > 0 || world.query(Protester).length >= mostProtesters) return;
  schedule.nextProtester = arrivalTicks;
  spawnProtester(world, exitOf(world.map), world.dice.chance(hardcoreOdds) ? 'hardcore' : 'regular');
});
