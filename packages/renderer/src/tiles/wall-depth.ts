import type { Point } from '@tickloom/grid';
import { NEIGHBOUR } from './neighbours.ts';

/**
 * How deep a point lies inside a wall whose corners are rounded, in tiles, up to 0.5. The point is relative to the
 * centre of a wall tile, and `walls` is the mask of its neighbours that are walls too. Each quarter of a tile depends
 * only on the three neighbours that touch it, so lines of equal depth join up across walls of any shape.
 */
export function wallDepth({ x, y }: Point, walls: number): number {
  const has = (bit: number): boolean => (walls & bit) !== 0;
  const beside = has(x < 0 ? NEIGHBOUR.left : NEIGHBOUR.right);
  const beyond = has(y < 0 ? NEIGHBOUR.up : NEIGHBOUR.down);
  const fromSide = 0.5 - Math.abs(x);
  const fromEnd = 0.5 - Math.abs(y);
  if (!beside && !beyond) return 0.5 - Math.hypot(x, y);
  if (!beside) return fromSide;
  if (!beyond) return fromEnd;
  const [leftCorner, rightCorner] =
    y < 0 ? [NEIGHBOUR.upLeft, NEIGHBOUR.upRight] : [NEIGHBOUR.downLeft, NEIGHBOUR.downRight];
  return has(x < 0 ? leftCorner : rightCorner) ? 0.5 : Math.min(0.5, Math.hypot(fromSide, fromEnd));
}
