import { defineSystem } from '@tickloom/core';
import { Downed } from '../components.ts';
import { playerOf } from '../crew.ts';
import { Returned } from '../events.ts';
import { equipDigger, startOf } from '../spawn.ts';

/** Brings a downed digger back at the top once his time is up. */
export const comeBack = defineSystem('comeBack', (world) => {
  world.each([Downed], ({ wait }, digger) => {
    if (wait > 0) return;
    const start = startOf(world, playerOf(world, digger));
    world.remove(digger, Downed);
    equipDigger(world, digger, start);
    world.emit(Returned, start);
  });
});
