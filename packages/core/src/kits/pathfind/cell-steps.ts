import { tileOf } from '../../kernel.ts';
import { intendStep } from '../movement/index.ts';
import type { Gait } from './gait.ts';

/** One whole tile a tick. At the goal, or with no way to it, the follower stands still. */
export function cellSteps(): Gait {
  return {
    follow(world, entity, distances): void {
      const { x, y } = tileOf(world, entity);
      const way = distances.next(x, y);
      if (way) intendStep(world, entity, way);
    },
  };
}
