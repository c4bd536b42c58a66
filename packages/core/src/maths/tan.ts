import stdlibTan from '@stdlib/math-base-special-tan';

/** The tangent of an angle. Unlike `Math.tan`, it gives the same bits on every engine. */
export function tan(radians: number): number {
  return stdlibTan(radians);
}
