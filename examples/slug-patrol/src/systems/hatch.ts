import {
  Collider,
  Direction,
  defineComponent,
  defineSystem,
  Health,
  PathFollower,
  Position,
  Speed,
} from '@tickloom/core';
import { cabbageOf, Garden, holesOf, levelOf } from '../garden.ts';

/** Speed is in tiles a tick. */
const CRAWLER = [Health, Direction, Speed.with({ value: 0.06 }), Collider.with({ radius: 0.3 })];
export const Slug = defineComponent('Slug', {}, { requires: CRAWLER });

/** Sends the slugs out one by one, each tougher than the last. */
export const hatch = defineSystem('hatch', (world) => {
  const garden = world.resource(Garden);
  if (garden.wait > 0 || garden.hatched === levelOf(world).slugs) return;
  const toughness = 4 + garden.hatched++;
  garden.wait = world.dice.integer(20, 36);
  world.spawn(
    Slug,
    Position.with(world.dice.pick(holesOf(world))),
    PathFollower.with(cabbageOf(world)),
    Health.with({ current: toughness, max: toughness }),
  );
});
