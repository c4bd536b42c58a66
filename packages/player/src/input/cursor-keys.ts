import { type Point, WAYS } from '@tickloom/grid';

/** The keys that move a pointer's cursor, where no control has them. */
export const CURSOR_KEYS: Readonly<Record<string, Point>> = {
  ArrowUp: WAYS.up,
  ArrowLeft: WAYS.left,
  ArrowDown: WAYS.down,
  ArrowRight: WAYS.right,
};

/** The key that presses where the cursor is. */
export const PRESS_KEY = 'Enter';
