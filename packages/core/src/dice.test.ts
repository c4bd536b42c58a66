import { expect, it } from 'vitest';
import { createDice } from './index.ts';

/** Pearson's statistic for outcomes that should be equally likely. */
function chiSquared(outcomes, roll) {
  const counts = new Map();
  for (let count = 0; count < outcomes * 1000; count++) {
    const outcome = roll();
    counts.set(outcome, (counts.get(outcome) ?? 0) + 1);
  }
  expect(counts.size).toBe(outcomes);
  return [...counts.values()].reduce((sum, count) => sum + (count - 1000) ** 2 / 1000, 0);
}

// The bounds are those that fair dice pass 999 times in 1,000.
it('rolls whole numbers fairly, both ends included', () => {
  const dice = createDice(1);
  expect(chiSquared(6, () => dice.integer(-2, 3))).toBeLessThan(20.5);
});

it('rolls fairly on the first try of neighbouring seeds', () => {
  let seed = 0;
  expect(chiSquared(6, () => createDice(seed++).integer(1, 6))).toBeLessThan(20.5);
});

it('shuffles into every order equally often', () => {
  const dice = createDice(2);
  expect(chiSquared(6, () => dice.shuffled('abc').join(''))).toBeLessThan(20.5);
});

it('draws headings of length 1, uniform over all angles', () => {
  const dice = createDice(3);
  const sector = () => {
    const { x, y } = dice.heading();
    return Math.abs(Math.hypot(x, y) - 1) < 1e-12 ? Math.floor((Math.atan2(y, x) / Math.PI) * 8) : 'bad';
  };
  expect(chiSquared(16, sector)).toBeLessThan(37.7);
});

it('refuses to pick from nothing', () => {
  expect(() => createDice(0).pick([])).toThrow('empty list');
  expect(() => createDice(0).integer(2, 1)).toThrow('from 2 to 1');
});
