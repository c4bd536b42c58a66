import type { AStar } from './a-star.ts';
import { DIAGONAL_COST } from './step-costs.ts';
import { jumpAlongColumn, jumpAlongRow } from './straight-jumps.ts';

/**
 * Jump point search (Harabor and Grastien, 2011 and 2014) for walkers that never cut a corner.
 *
 * Of all equally short routes it follows only those that go diagonally as early as they can. Such a route is a chain
 * of legs, each a diagonal run and then a straight one, that meet where a wall ends. Only those places enter the queue.
 */
export function expandEightWayJumps(search: AStar): void {
  const { x, y, offsetX, offsetY } = search;
  const { open, stride } = search.terrain;
  const cell = y * stride + x;
  if (offsetX === 0 && offsetY === 0) {
    for (let way = -1; way <= 1; way += 2) {
      jumpAlongRow(search, x, y, way, 0);
      jumpAlongColumn(search, x, y, way, 0);
      sweepDiagonal(search, way, -1);
      sweepDiagonal(search, way, 1);
    }
  } else if (Math.abs(offsetX) > Math.abs(offsetY)) {
    const dx = offsetX > 0 ? 1 : -1;
    jumpAlongRow(search, x, y, dx, 0);
    for (let dy = -1; dy <= 1; dy += 2) {
      if (open[cell + dy * stride] === 0 || open[cell + dy * stride - dx] === 1) continue;
      jumpAlongColumn(search, x, y, dy, 0);
      sweepDiagonal(search, dx, dy);
    }
  } else {
    const dy = offsetY > 0 ? 1 : -1;
    jumpAlongColumn(search, x, y, dy, 0);
    for (let dx = -1; dx <= 1; dx += 2) {
      if (open[cell + dx] === 0 || open[cell + dx - dy * stride] === 1) continue;
      jumpAlongRow(search, x, y, dx, 0);
      sweepDiagonal(search, dx, dy);
    }
  }
}

/** Runs diagonally until blocked, looking along the row and the column from each tile on the way. */
function sweepDiagonal(search: AStar, dx: number, dy: number): void {
  const { open, stride } = search.terrain;
  const down = dy * stride;
  let { x, y } = search;
  let steps = 0;
  for (let cell = y * stride + x; open[cell + dx] & open[cell + down] & open[cell + dx + down]; cell += dx + down) {
    x += dx;
    y += dy;
    steps++;
    jumpAlongRow(search, x, y, dx, steps * DIAGONAL_COST);
    jumpAlongColumn(search, x, y, dy, steps * DIAGONAL_COST);
  }
  search.effort += 2 * steps;
}
