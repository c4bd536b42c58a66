import { defineSystem } from '@tickloom/core';
import { Garden, layOutGarden, levelOf, Progress } from '../garden.ts';
import { LEVELS } from '../levels.ts';
import { Slug } from './hatch.ts';

export const judge = defineSystem('judge', (world) => {
  const progress = world.resource(Progress);
  const isClear = world.resource(Garden).hatched === levelOf(world).slugs && world.query(Slug).length === 0;
  if (!isClear || progress.leaves === 0) return;
  if (progress.level === LEVELS.length - 1) return world.end('won', 'The cabbage lives to be soup.');
  progress.level++;
  world.clear({ keep: [Progress] });
  layOutGarden(world);
});
