import type { Point } from './point.ts';

/** Throws unless a number is whole and within bounds, both included. `name` starts the message. */
export function checkWhole(name: string, value: number, min: number, max: number): void {
  if (Number.isInteger(value) && value >= min && value <= max) return;
  throw new RangeError(`${name} is a whole number from ${min} to ${max}, not ${value}.`);
}

/** Throws unless both coordinates are finite. `name` starts the message. */
export function checkPoint(name: string, { x, y }: Point): void {
  if (Number.isFinite(x) && Number.isFinite(y)) return;
  throw new RangeError(`${name} needs finite coordinates, not ${x},${y}.`);
}

/** Throws unless both coordinates are whole. They may lie beyond a grid's edges. */
export function checkTileCoordinates(x: number, y: number): void {
  if (Number.isInteger(x) && Number.isInteger(y)) return;
  throw new RangeError(`A tile has whole coordinates, not ${x},${y}. Round a position first.`);
}
