import { expect, it } from 'vitest';
import { bearing } from './bearing.ts';

it.each([
  [2, 13, '3 left and 8 down'],
  [6, 5, '1 right'],
  [5.3, 2.6, '2 up'],
  [5, 5, 'here'],
])('puts the way from 5,5 to %d,%d as "%s"', (x, y, words) => {
  expect(bearing({ x: 5, y: 5 }, { x, y })).toBe(words);
});
