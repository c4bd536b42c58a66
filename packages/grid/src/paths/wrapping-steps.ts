import { modulo } from '../grid.ts';
import { EIGHT_WAYS } from '../point.ts';
import type { AStar } from './a-star.ts';
import { DIAGONAL_COST, STRAIGHT_COST } from './step-costs.ts';

/** Plain steps to each neighbour, for a grid that wraps: there, a jump might never meet a wall. */
export function expandWrappingSteps(search: AStar): void {
  const { x, y, moves } = search;
  const { open, stride, width, height } = search.terrain;
  for (let way = 0; way < moves; way++) {
    const step = EIGHT_WAYS[way];
    const toX = modulo(x - 1 + step.x, width) + 1;
    const toY = modulo(y - 1 + step.y, height) + 1;
    if (open[toY * stride + toX] & open[y * stride + toX] & open[toY * stride + x]) {
      search.reach(toX, toY, step.x === 0 || step.y === 0 ? STRAIGHT_COST : DIAGONAL_COST);
    }
  }
}
