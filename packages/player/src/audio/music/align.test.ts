import { createDice } from '@tickloom/core';
import { expect, test } from 'vitest';
import { align } from './align.ts';

const LENGTH = 5000;
const dice = createDice(1);
const channels = [0, 1].map(() => Float32Array.from({ length: LENGTH }, () => dice.integer(-99, 99) / 100));

function heardUpTo(end: number) {
  const mixed = (at: number) => (channels[0].at(at) + channels[1].at(at)) / 2;
  return Float32Array.from({ length: 512 }, (_, at) => mixed(end - 512 + at));
}

test.each([
  [2000, 2000],
  [2000, 2300],
  [2000, 1701],
  [100, LENGTH - 50],
])('what was heard up to sample %i is found from a guess of %i', (end, guess) => {
  expect(align(heardUpTo(end), channels, guess, 300)).toBe(end);
});

test('in silence the guess stands', () => {
  expect(align(new Float32Array(512), [new Float32Array(LENGTH)], 1234, 300)).toBe(1234);
});
