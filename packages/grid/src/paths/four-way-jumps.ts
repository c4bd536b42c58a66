import type { AStar } from './a-star.ts';
import { STRAIGHT_COST } from './step-costs.ts';
import { jumpAlongRow } from './straight-jumps.ts';

/**
 * Jump point search for four ways.
 *
 * Of all equally short routes it follows only those that go up or down as early as they can. Such a route is a chain
 * of legs, each a run along a column and then one along a row, that meet where a wall ends.
 */
export function expandFourWayJumps(search: AStar): void {
  const { x, y, offsetX } = search;
  if (offsetX === 0) {
    for (let way = -1; way <= 1; way += 2) {
      jumpAlongRow(search, x, y, way, 0);
      sweepColumn(search, way);
    }
    return;
  }
  const { rows } = search.terrain;
  const dx = offsetX > 0 ? 1 : -1;
  jumpAlongRow(search, x, y, dx, 0);
  if (rows.isWall(y - 1, x - dx)) sweepColumn(search, -1);
  if (rows.isWall(y + 1, x - dx)) sweepColumn(search, 1);
}

/** Runs up or down until blocked, looking both ways along the row from each tile on the way. */
function sweepColumn(search: AStar, dy: number): void {
  const { rows } = search.terrain;
  const { x } = search;
  let steps = 0;
  for (let y = search.y + dy; !rows.isWall(y, x); y += dy) {
    steps++;
    jumpAlongRow(search, x, y, -1, steps * STRAIGHT_COST);
    jumpAlongRow(search, x, y, 1, steps * STRAIGHT_COST);
  }
  search.effort += 2 * steps;
}
