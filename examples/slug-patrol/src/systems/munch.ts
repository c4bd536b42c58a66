import { defineEvent, defineSystem, Position } from '@tickloom/core';
import { distance, type Point } from '@tickloom/grid';
import { cabbageOf, Progress } from '../garden.ts';
import { Slug } from './hatch.ts';

export const Munched = defineEvent<Point>('munched');

export const munch = defineSystem('munch', (world) => {
  const cabbage = cabbageOf(world);
  const progress = world.resource(Progress);
  for (const slug of world.query(Slug)) {
    if (distance(world.get(slug, Position), cabbage) > 0.5) continue;
    world.despawn(slug);
    world.emit(Munched, cabbage);
    progress.leaves = Math.max(0, progress.leaves - 1);
  }
  if (progress.leaves === 0) world.end('lost', 'The slugs ate your cabbage.');
});
