import { defineGame } from '@tickloom/core';
import { expect, test } from 'vitest';
import { ActionBuffer } from './action-buffer.ts';

const game = defineGame({
  id: 'aim',
  version: 1,
  clock: 20,
  input: { pressed: ['build', 'sell'], axes: { x: { min: 0, max: 9 } } },
  systems: [],
  setup() {},
  stats: () => ({}),
  text: () => '',
});

test('presses between two ticks each arrive with the axes that they were made at', () => {
  const buffer = new ActionBuffer(game);
  for (const [x, action] of ['build', 'build', 'sell'].entries()) {
    buffer.axesOf().x = x;
    buffer.press('pointer', { action });
  }
  buffer.axesOf().x = 9;
  expect(Array.from({ length: 4 }, () => buffer.take()[0])).toEqual([
    { actions: ['build'], axes: { x: 0 } },
    { actions: ['build'], axes: { x: 1 } },
    { actions: ['sell'], axes: { x: 2 } },
    { actions: [], axes: { x: 9 } },
  ]);
});
