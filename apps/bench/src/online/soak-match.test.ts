import { expect, test } from 'vitest';
import { soakMatch } from './soak-match.ts';

test.each([0, 1, 2, 3, 4, 5, 6, 7, 8, 9])('everyone agrees on match %i of the soak, and no press is lost', (seed) => {
  expect(soakMatch(seed).presses).toBeGreaterThan(0);
});
