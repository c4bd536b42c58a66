import { FOUR_WAYS, type Point } from '@tickloom/grid';
import { intendStep } from '../movement/index.ts';
import type { Walk } from './random-walk.ts';

/** Tries one step in any of the ways (default: four) with equal odds. If that way is blocked, the try is wasted. */
export function anyWay(ways: readonly Point[] = FOUR_WAYS): Walk {
  if (ways.length === 0) throw new RangeError('anyWay needs at least one way to choose from.');
  return { decide: (world, entity) => intendStep(world, entity, world.dice.pick(ways)) };
}
