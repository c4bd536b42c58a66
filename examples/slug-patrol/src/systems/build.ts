import { defineCommand, defineEvent, defineSystem, distancesTo, field, Position, type World } from '@tickloom/core';
import { chebyshevDistance, type Point } from '@tickloom/grid';
import { cabbageOf, Garden, holesOf } from '../garden.ts';
import { TILES } from '../levels.ts';
import { Slug } from './hatch.ts';
import { Shaker } from './salt.ts';

export const PRICE = 3;
export const Build = defineCommand('build', { x: field.number('i32'), y: field.number('i32') });
export const Built = defineEvent<Point>('built');
export const Refused = defineEvent<Point & { why: string }>('refused');

export const build = defineSystem('build', (world) => {
  for (const { x, y } of world.commands(Build)) {
    const why = world.map.get(x, y) === TILES.grass ? tryToBuild(world, { x, y }) : undefined;
    if (why) world.emit(Refused, { x, y, why });
  }
});

/** Places a shaker, or says why not. */
function tryToBuild(world: World, at: Point): string | undefined {
  const garden = world.resource(Garden);
  const slugs = world.query(Slug).map((slug) => world.get(slug, Position));
  if (garden.coins < PRICE) return `Costs ${PRICE}`;
  if (slugs.some((slug) => chebyshevDistance(slug, at) < 1)) return 'Slimy';

  world.map.set(at.x, at.y, TILES.shaker);
  const steps = distancesTo(world, cabbageOf(world));
  if ([...holesOf(world), ...slugs].some(({ x, y }) => steps.at(x, y) === Infinity)) {
    world.map.set(at.x, at.y, TILES.grass);
    return 'Leave a way';
  }
  garden.coins -= PRICE;
  world.spawn(Shaker, Position.with(at));
  world.emit(Built, at);
  return undefined;
}
