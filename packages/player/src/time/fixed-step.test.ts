import { expect, test } from 'vitest';
import { FixedStep } from './fixed-step.ts';

function ticksIn(frames: readonly number[], rate: number) {
  const step = new FixedStep();
  return frames.reduce((ticks, seconds) => ticks + step.advance(seconds, rate), 0);
}

test.each([30, 60, 144, 240])('a minute at %i Hz holds a minute of ticks', (hertz) => {
  const frames = Array(60 * hertz).fill(1 / hertz);
  expect([ticksIn(frames, 20), ticksIn(frames, 60)]).toEqual([1200, 3600]);
});

test('a display as fast as the game gets exactly one tick in every frame', () => {
  const step = new FixedStep();
  expect(new Set(Array.from({ length: 10_000 }, () => step.advance(1 / 60, 60)))).toEqual(new Set([1]));
});

test('a gap of a minute brings no tick, then or later', () => {
  expect(ticksIn([60], 60)).toBe(0);
  expect(ticksIn([60, 1 / 60, 1 / 60], 60)).toBe(2);
});

test('a slow frame slows the game down, but does not stop it', () => {
  expect(ticksIn([2], 60)).toBe(15);
});

test('the blend tells how far the next tick has come', () => {
  const step = new FixedStep();
  step.advance(0.075, 20);
  expect(step.blend).toBeCloseTo(0.5);
});
