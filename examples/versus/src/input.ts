import { defineInput } from '@tickloom/core';
import type { Point, Way } from '@tickloom/grid';

export type Action = Way | 'dash';

export const input = defineInput({ held: ['up', 'down', 'left', 'right'], pressed: ['dash'] });

/** Where these actions steer, as a step of length 1, or of 0 if they cancel out. */
export function headingOf(actions: readonly Action[]): Point {
  const x = Number(actions.includes('right')) - Number(actions.includes('left'));
  const y = Number(actions.includes('down')) - Number(actions.includes('up'));
  const length = Math.sqrt(x * x + y * y) || 1;
  return { x: x / length, y: y / length };
}
