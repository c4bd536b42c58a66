import stdlibPow from '@stdlib/math-base-special-pow';

/** A number to a power. Unlike `Math.pow` and `**`, it gives the same bits on every engine. */
export function pow(base: number, exponent: number): number {
  // stdlib departs from JavaScript for some signs, zeros and infinities, so it is given only the ordinary cases.
  if (exponent === 0) return 1;
  if (Number.isNaN(base) || Number.isNaN(exponent)) return Number.NaN;
  const size = Math.abs(base);
  const isNegative = base < 0 || Object.is(base, -0);
  const sign = isNegative && Math.abs(exponent % 2) === 1 ? -1 : 1;
  if (size === 0 || size === Infinity || !Number.isFinite(exponent)) {
    if (size === 1) return Number.NaN;
    return sign * (size > 1 === exponent > 0 ? Infinity : 0);
  }
  return isNegative && !Number.isInteger(exponent) ? Number.NaN : sign * stdlibPow(size, exponent);
}
