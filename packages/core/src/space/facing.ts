import { modulo, type Point } from '@tickloom/grid';
import { Direction } from '../components/motion.ts';
import type { Term } from '../state/declarations.ts';
import type { Entity } from '../state/entities.ts';
import type { ReadonlyWorld } from '../world/world.ts';
import { occupancy } from './occupancy.ts';
import { tileOf } from './tiles.ts';

/** How far and for whom `bodyAhead` looks. */
export interface BodyAheadOptions {
  /** How many steps away the body may be. Default 1: directly ahead. */
  readonly reach?: number;
  /** Which bodies count. The look passes through all others. Default: every one. */
  readonly among?: readonly Term[];
}

/**
 * The cell so many steps (default 1) from an entity's own, along its `Direction` rounded to one of the eight ways.
 * Unless the map wraps, it may lie beyond the edge.
 */
export function cellAhead(world: ReadonlyWorld, entity: Entity, steps = 1): Point {
  if (!Number.isFinite(steps)) throw new RangeError(`A cell is a finite number of steps ahead, not ${steps}.`);
  const from = tileOf(world, entity);
  const way = world.get(entity, Direction);
  const x = from.x + Math.round(way.x) * steps;
  const y = from.y + Math.round(way.y) * steps;
  const { wrap, width, height } = world.map;
  return wrap ? { x: modulo(x, width), y: modulo(y, height) } : { x, y };
}

/** The nearest other body that is straight ahead of an entity, and not behind a blocking tile. */
export function bodyAhead(
  world: ReadonlyWorld,
  entity: Entity,
  { reach = 1, among = [] }: BodyAheadOptions = {},
): Entity | undefined {
  if (Number.isNaN(reach)) throw new RangeError('A reach is a number of steps, not NaN.');
  const { map } = world;
  const home = tileOf(world, entity);
  const cells = occupancy(world, ...among);
  for (let steps = 1; steps <= reach; steps++) {
    const { x, y } = cellAhead(world, entity, steps);
    if (!map.isOpen(x, y)) break;
    const body = cells.at(x, y);
    if (body !== undefined && body !== entity) return body;
    // On a map that wraps, no edge ends the look, but it comes round to where it began.
    if (x === home.x && y === home.y) break;
  }
  return undefined;
}
