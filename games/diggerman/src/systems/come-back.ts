import { defineSystem, PlayerControlled } from '@tickloom/core';
import { Downed } from '../components.ts';
import { Returned } from '../events.ts';
import { equipDigger, startOf } from '../spawn.ts';

/** Brings a downed digger back at the top once his time is up. */
export const comeBack = defineSystem('comeBack', (world) => {
  world.each([Downed, PlayerControlled], ({ wait }, { player }, digger) => {
    if (wait > 0) return;
    const start = startOf(world, player);
    world.remove(digger, Downed);
    equipDigger(world, digger, start);
    world.emit(Returned, start);
  });
});
