import { defineComponent, defineEvent, defineSystem, field, hurt, locate, Position } from '@tickloom/core';
import type { Point } from '@tickloom/grid';
import { Garden } from '../garden.ts';
import { Slug } from './hatch.ts';

/** In tiles. */
export const REACH = 2;
export const REST_TICKS = 12;
export const Shaker = defineComponent('Shaker', { rest: field.timer() });
export const Salted = defineEvent<{ from: Point; to: Point; isFatal: boolean }>('salted');

export const salt = defineSystem('salt', (world) => {
  const slugs = locate(world, Slug);
  world.each([Shaker, Position], (shaker, from) => {
    const slug = slugs.within(from, REACH).find((slug) => world.isAlive(slug));
    if (slug === undefined || shaker.rest > 0) return;
    shaker.rest = REST_TICKS;
    const isFatal = hurt(world, slug, 1) === 0;
    world.emit(Salted, { from: { ...from }, to: { ...world.get(slug, Position) }, isFatal });
    if (!isFatal) return;
    world.despawn(slug);
    world.resource(Garden).coins++;
  });
});
