import { Direction, type Entity, Position, type ReadonlyWorld } from '@tickloom/core';
import type { Grid, Point, Rect } from '@tickloom/grid';
import { BODY_SIZE } from './settings.ts';

/** The kinds of tile. `ROCK` marks the cells of a boulder. */
export const OPEN = 0;
export const DIRT = 1;
export const ROCK = 2;

/** The first row of dirt. One body's height of sky lies above it. */
export const SURFACE = BODY_SIZE;
export const SHAFT: Rect = { x: 30, y: SURFACE, width: BODY_SIZE, height: 56 };

/** The top right corner, where protesters come and go. */
export function exitOf(map: Grid): Point {
  return { x: map.width - BODY_SIZE, y: 0 };
}

/** The cells of a body. */
export function bodyAt({ x, y }: Point): Rect {
  return { x, y, width: BODY_SIZE, height: BODY_SIZE };
}

/** Whether any cell of an area is of a kind. */
export function holds(map: Grid, area: Rect, tile: number): boolean {
  for (let y = area.y; y < area.y + area.height; y++) {
    for (let x = area.x; x < area.x + area.width; x++) if (map.get(x, y) === tile) return true;
  }
  return false;
}

/** Whether a body lies wholly on the field. */
export function isOnField(map: Grid, { x, y }: Point): boolean {
  return map.contains(x, y) && map.contains(x + BODY_SIZE - 1, y + BODY_SIZE - 1);
}

/** The place that lies some cells in front of a body. */
export function ahead(world: ReadonlyWorld, entity: Entity, cells: number): Point {
  const { x, y } = world.get(entity, Position);
  const way = world.get(entity, Direction);
  return { x: x + way.x * cells, y: y + way.y * cells };
}
