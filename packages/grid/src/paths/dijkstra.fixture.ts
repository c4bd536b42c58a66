import { type Grid, modulo } from '../grid.ts';
import { EIGHT_WAYS, type Point } from '../point.ts';

/** Where one step leads from a tile, and what each costs. */
export function stepsFrom(grid: Grid, { x, y }: Point, moves: number) {
  return EIGHT_WAYS.slice(0, moves)
    .filter((way) => grid.isOpen(x + way.x, y + way.y) && grid.isOpen(x + way.x, y) && grid.isOpen(x, y + way.y))
    .map((way) => ({
      x: modulo(x + way.x, grid.width),
      y: modulo(y + way.y, grid.height),
      cost: way.x !== 0 && way.y !== 0 ? Math.SQRT2 : 1,
    }));
}

/** The cost from an open tile to every tile, row after row, by the textbook algorithm. */
export function dijkstra(grid: Grid, from: Point, moves: number) {
  const costs = new Array<number>(grid.width * grid.height).fill(Infinity);
  const queue = [{ ...from, cost: 0 }];
  for (let here = queue.pop(); here; here = queue.pop()) {
    if (costs[here.y * grid.width + here.x] < Infinity) continue;
    costs[here.y * grid.width + here.x] = here.cost;
    for (const step of stepsFrom(grid, here, moves)) {
      if (costs[step.y * grid.width + step.x] < Infinity) continue;
      const cost = here.cost + step.cost;
      queue.splice(queue.findLastIndex((other) => other.cost >= cost) + 1, 0, { ...step, cost });
    }
  }
  return costs;
}
