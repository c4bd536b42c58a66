import stdlibLn from '@stdlib/math-base-special-ln';

/** The natural logarithm. Unlike `Math.log`, it gives the same bits on every engine. */
export function log(value: number): number {
  return stdlibLn(value);
}
