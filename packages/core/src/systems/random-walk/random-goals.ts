import type { Point } from '@tickloom/grid';
import { tileOf } from '../../space/tiles.ts';
import { defineComponent } from '../../state/declarations.ts';
import { field } from '../../state/fields.ts';
import type { World } from '../../world/world.ts';
import { cellSteps } from '../pathfind/cell-steps.ts';
import { distancesTo } from '../pathfind/distances.ts';
import type { Gait } from '../pathfind/pathfind.ts';
import type { Walk } from './random-walk.ts';

/** Where a walker of `randomGoals` is going. Adding it afresh makes the walker draw a goal. */
export const Trip = defineComponent('Trip', {
  /** The goal tile, once `number` is above 0. */
  x: field.number('i32'),
  y: field.number('i32'),
  /** How many goals it has drawn: 1 during its first trip. */
  number: field.number('i32'),
});

/** Options of `randomGoals`. */
export interface RandomGoalsOptions {
  /** How it gets there, in every tick. Default: `cellSteps()`. */
  readonly gait?: Gait;
}

/**
 * Heads for a random tile that it can reach, and draws another on arriving or on being cut off from it. The walker
 * also needs a `Trip`.
 */
export function randomGoals({ gait = cellSteps() }: RandomGoalsOptions = {}): Walk {
  return {
    uses: [Trip, ...(gait.uses ?? [])],
    decide(world, entity): void {
      const trip = world.get(entity, Trip);
      const here = tileOf(world, entity);
      const steps = trip.number > 0 ? distancesTo(world, trip).at(here.x, here.y) : 0;
      if (steps > 0 && steps < Infinity) return;
      Object.assign(trip, drawGoal(world, here), { number: trip.number + 1 });
    },
    proceed(world, walkers): void {
      for (const entity of walkers) gait.follow(world, entity, distancesTo(world, world.get(entity, Trip)));
    },
  };
}

function drawGoal(world: World, here: Point): Point {
  const distances = distancesTo(world, here);
  const goals = world.map.places().filter(({ x, y }) => distances.at(x, y) > 0 && distances.at(x, y) < Infinity);
  return goals.length > 0 ? world.dice.pick(goals) : here;
}
