import { createHash } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { atan2, cos, createDice, exp, log, pow, sin, tan } from '../index.ts';

const SPECIAL = [
  0,
  0.5,
  1,
  2,
  3,
  5e-324,
  1e-300,
  Math.PI,
  Math.PI / 2,
  709.9,
  1075,
  2 ** 32 + 1,
  2 ** 64,
  1e300,
  Infinity,
]
  .flatMap((value) => [value, -value])
  .concat(Number.NaN);

const dice = createDice(1);
const ordinary = () => (dice.integer(-1e9, 1e9) / 1e9) * dice.pick([1e-3, 1, 10, 1e3, 1e9]);
const PAIRS = Array.from({ length: 20_000 }, (_, at) => [ordinary(), at % 4 === 0 ? dice.integer(-9, 9) : ordinary()]);

/** How many doubles lie from one to the other. It is huge for results of opposite signs, zeros included. */
function ulpsBetween(one: number, other: number) {
  if (Object.is(one, other)) return 0;
  const [first, second] = new BigInt64Array(Float64Array.of(one, other).buffer);
  return Math.abs(Number(first - second));
}

// Recordings depend on every bit of these results. If an upgrade of stdlib changes a digest, it cannot be taken.
describe.each([
  ['sin', sin, '0763cc5ffed7d123'],
  ['cos', cos, 'd4fd345d120c8a7a'],
  ['tan', tan, 'c1b691e9d1963578'],
  ['atan2', atan2, '0c0a56653561d658'],
  ['pow', pow, '28714d184638553d'],
  ['exp', exp, 'b913329a0619d11b'],
  ['log', log, '00d33ceb92e1464e'],
])('%s', (name, exact, digest) => {
  const isFarFromMath = ([x, y]) => ulpsBetween(exact(x, y), Math[name](x, y)) > 2;

  it('is within two ulps of Math', () => {
    expect(PAIRS.filter(isFarFromMath)).toEqual([]);
  });

  it('treats zeros, infinities, NaN and extreme sizes as Math does', () => {
    expect(SPECIAL.flatMap((x) => SPECIAL.map((y) => [x, y])).filter(isFarFromMath)).toEqual([]);
  });

  it('gives the results that it always has', () => {
    const results = PAIRS.map(([x, y]) => exact(x, y)).join();
    expect(createHash('sha256').update(results).digest('hex').slice(0, 16)).toBe(digest);
  });
});
