import stdlibCos from '@stdlib/math-base-special-cos';

/** The cosine of an angle. Unlike `Math.cos`, it gives the same bits on every engine. */
export function cos(radians: number): number {
  return stdlibCos(radians);
}
