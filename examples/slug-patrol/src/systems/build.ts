import {
  defineComponent,
  defineEvent,
  defineInput,
  defineResource,
  defineSystem,
  distancesTo,
  field,
  Position,
} from '@tickloom/core';
import { chebyshevDistance, type Point } from '@tickloom/grid';
import { cabbageOf, Garden, holesOf } from '../garden.ts';
import { TILES } from '../levels.ts';
import { Slug } from './hatch.ts';

export const PRICE = 3;
export const input = defineInput({ pressed: ['build'], axes: { x: { min: 0, max: 31 }, y: { min: 0, max: 31 } } });
export const Cursor = defineResource('Cursor', { x: 0, y: 0 });
export const Shaker = defineComponent('Shaker', { rest: field.timer() });
export const Built = defineEvent<Point>('built');
export const Refused = defineEvent<Point & { why: string }>('refused');

export const build = defineSystem('build', (world) => {
  const controls = world.input(input);
  const at = { x: controls.axis('x'), y: controls.axis('y') };
  Object.assign(world.resource(Cursor), at);
  if (!controls.has('build') || world.map.get(at.x, at.y) !== TILES.grass) return;

  const garden = world.resource(Garden);
  const slugs = world.query(Slug).map((slug) => world.get(slug, Position));
  if (garden.coins < PRICE) return world.emit(Refused, { ...at, why: `Costs ${PRICE}` });
  if (slugs.some((slug) => chebyshevDistance(slug, at) < 1)) return world.emit(Refused, { ...at, why: 'Slimy' });

  world.map.set(at.x, at.y, TILES.shaker);
  const steps = distancesTo(world, cabbageOf(world));
  if ([...holesOf(world), ...slugs].some(({ x, y }) => steps.at(x, y) === Infinity)) {
    world.map.set(at.x, at.y, TILES.grass);
    return world.emit(Refused, { ...at, why: 'Leave a way' });
  }
  garden.coins -= PRICE;
  world.spawn(Shaker, Position.with(at));
  world.emit(Built, at);
});
