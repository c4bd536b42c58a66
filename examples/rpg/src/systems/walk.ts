import { defineSystem, face, takeStep, tileOf, type World } from '@tickloom/core';
import { WAY_NAMES, WAYS } from '@tickloom/grid';
import { Hero } from '../components.ts';
import { input } from '../input.ts';
import { places } from '../places.ts';
import { DURATION } from '../settings.ts';

/** Turns the hero at once, and takes a step when the last one is over. A tile with a `cost` takes longer. */
export const walk = defineSystem('walk', walkHero, { uses: [Hero] });

function walkHero(world: World): void {
  const way = WAY_NAMES.find((name) => world.input(input).has(name));
  if (!way) return;
  const entity = world.only(Hero);
  const hero = world.get(entity, Hero);
  face(world, entity, WAYS[way]);
  if (hero.step > 0 || !takeStep(world, entity, WAYS[way])) return;
  const { x, y } = tileOf(world, entity);
  hero.step = DURATION.step * (places.cost(world.map.get(x, y) ?? 0, world) ?? 1);
}
