import { defineSystem, Position } from '@tickloom/core';
import { distance } from '@tickloom/grid';
import { gain } from '../belongings.ts';
import { Hero, Loot, Quest } from '../components.ts';

export const gather = defineSystem('gather', (world) => {
  const here = world.get(world.only(Hero), Position);
  world.each([Loot, Position], ({ kind, amount }, place, entity) => {
    if (distance(place, here) > 0) return;
    gain(world, kind, amount);
    if (kind === 'bell') Quest.set(world, 'hangBell');
    world.despawn(entity);
  });
});
