import stdlibExp from '@stdlib/math-base-special-exp';

/** The number e to a power. Unlike `Math.exp`, it gives the same bits on every engine. */
export function exp(exponent: number): number {
  return stdlibExp(exponent);
}
