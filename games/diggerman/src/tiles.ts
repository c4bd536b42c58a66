import type { Grid, Point, Rect } from '@tickloom/grid';
import { BODY_SIZE } from './settings.ts';

/** The kinds of tile. `rock` marks the cells of a boulder. */
export const TILES = { open: 0, dirt: 1, rock: 2 } as const;

/** The first row of dirt. One body's height of sky lies above it. */
export const SURFACE = BODY_SIZE;
export const SHAFT: Rect = { x: 30, y: SURFACE, width: BODY_SIZE, height: 56 };

/** The top right corner, where protesters come and go. */
export function exitOf(map: Grid): Point {
  return { x: map.width - BODY_SIZE, y: 0 };
}

/** Whether any cell of an area is of a kind. */
export function holds(map: Grid, area: Rect, tile: number): boolean {
  for (let y = area.y; y < area.y + area.height; y++) {
    for (let x = area.x; x < area.x + area.width; x++) if (map.get(x, y) === tile) return true;
  }
  return false;
}
