import { defineSystem, locate, Position } from '@tickloom/core';
import { Firefly, Keeper } from '../components.ts';
import { Caught } from '../events.ts';
import { REACH } from '../settings.ts';

export const gather = defineSystem('gather', (world) => {
  const keeper = world.only(Keeper);
  for (const firefly of locate(world, Firefly).within(world.get(keeper, Position), REACH.net)) {
    const caught = ++world.get(keeper, Keeper).caught;
    world.emit(Caught, { ...world.get(firefly, Position), caught });
    world.despawn(firefly);
  }
});
