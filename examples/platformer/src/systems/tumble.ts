import { defineSystem, Position, tileOf } from '@tickloom/core';
import { Hero } from '../components.ts';
import { Phase } from '../hero.ts';
import { TILES } from '../tiles.ts';

/** Thorns and bottomless drops hurt. Only the hero's middle counts, so a graze is forgiven. */
export const tumble = defineSystem('tumble', (world) => {
  const hero = world.only(Hero);
  const { x, y } = tileOf(world, hero);
  const isInThorns = world.map.get(x, y) === TILES.Thorns && world.get(hero, Position).y > y - 0.25;
  if (isInThorns || y > world.map.height) Phase.set(world, 'hurt');
});
