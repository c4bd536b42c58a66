import type { AStar } from './a-star.ts';
import { STRAIGHT_COST } from './step-costs.ts';
import { jumpAlongRow } from './straight-jumps.ts';

/** What a sweep costs apart from the places that it offers, compared with one scan of a line. */
const SWEEP_EFFORT = 8;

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

/** Runs up or down until blocked, looking both ways along the row wherever there is something to find. */
function sweepColumn(search: AStar, dy: number): void {
  const { x, y: start, goalY } = search;
  const { columns, sideTurns } = search.terrain;
  const wall = columns.wallFrom(x, start, dy);
  const top = Math.min(start, wall) + 1;
  const bottom = Math.max(start, wall) - 1;
  search.effort += SWEEP_EFFORT;
  for (let side = 0; side < sideTurns.length; side++) {
    const turns = sideTurns[side];
    for (let y = turns.nextRow(x, top, bottom); y <= bottom; y = turns.nextRow(x, y + 1, bottom)) {
      jumpAlongRow(search, x, y, turns.dx, Math.abs(y - start) * STRAIGHT_COST);
    }
  }
  if (goalY >= top && goalY <= bottom) {
    jumpAlongRow(search, x, goalY, search.goalX < x ? -1 : 1, Math.abs(goalY - start) * STRAIGHT_COST);
  }
}
