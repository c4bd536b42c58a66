import { Position, type ReadonlyWorld } from '@tickloom/core';
import type { Point } from '@tickloom/grid';
import { Schedule } from '../components.ts';
import { BODY_SIZE } from '../settings.ts';
import { watched } from './players.ts';

/** Cells from a body's top left one to its middle, on each axis. */
export const TO_MIDDLE: number = (BODY_SIZE - 1) / 2;

export function middleOf({ x, y }: Point): Point {
  return { x: x + TO_MIDDLE, y: y + TO_MIDDLE };
}

/** Of the first digger whom this screen follows. */
export function diggerMiddle(world: ReadonlyWorld): Point {
  return middleOf(world.get(watched(world)[0], Position));
}

/** How many ticks ago the present field was made. */
export function ageOfField(world: ReadonlyWorld): number {
  return world.tick - world.resource(Schedule).start;
}

/** Whether this tick has replaced the field, after a death or the last barrel. */
export function hasFieldEnded(world: ReadonlyWorld): boolean {
  return world.tick > 0 && ageOfField(world) === 0;
}
