import { defineSystem, Position, tileOf } from '@tickloom/core';
import { Hero } from '../components.ts';
import { hurt } from '../hero.ts';
import { TILES } from '../tiles.ts';

/** Thorns and bottomless drops hurt. Only the hero's middle counts, so a graze is forgiven. */
export const tumble = defineSystem('tumble', (world) => {
  world.each([Hero, Position], ({ state }, position, hero) => {
    const { x, y } = tileOf(world, hero);
    const isInThorns = world.map.get(x, y) === TILES.Thorns && position.y > y - 0.25;
    if (state === 'playing' && (isInThorns || y > world.map.height)) hurt(world, hero);
  });
});
