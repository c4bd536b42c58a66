import stdlibSin from '@stdlib/math-base-special-sin';

/** The sine of an angle. Unlike `Math.sin`, it gives the same bits on every engine. */
export function sin(radians: number): number {
  return stdlibSin(radians);
}
