import stdlibAtan2 from '@stdlib/math-base-special-atan2';

/**
 * The angle from the x axis to the point (x, y), in radians from -π to π. Unlike `Math.atan2`, it gives the same bits
 * on every engine.
 */
export function atan2(y: number, x: number): number {
  // stdlib loses the sign of y when y / x underflows.
  return y < 0 ? -stdlibAtan2(-y, x) : stdlibAtan2(y, x);
}
