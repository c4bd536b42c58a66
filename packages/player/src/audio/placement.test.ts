import { expect, test } from 'vitest';
import { place } from './placement.ts';

const EARS = { x: 10, y: 10 };
const from = (x: number, y: number, range?: number) => place({ at: { x: 10 + x, y: 10 + y }, range }, [EARS]);

test('a sound without a place or a listener is full and in the middle', () => {
  for (const placement of [place({}, [EARS]), place({ at: EARS }, []), from(0, 0)]) {
    expect(placement).toMatchObject({ gain: 1, pan: 0 });
  }
});

test('a sound comes from its own side', () => {
  expect([from(-5, 0).pan, from(0, -5).pan, from(3, 4).pan, from(5, 0).pan]).toEqual([-1, 0, 0.6, 1]);
});

test('a sound is heard by the nearest of several players', () => {
  expect(place({ at: { x: 13, y: 14 } }, [{ x: 90, y: 0 }, EARS])).toEqual(from(3, 4));
});

test('a sound at the feet stays near the middle', () => {
  expect(from(0.15, 0).pan).toBeCloseTo(0.1);
});

test('a sound fades with distance, to nothing at its range', () => {
  const [near, far, atRange, beyond] = [1, 3, 4, 9].map((x) => from(x, 0, 4).gain);
  expect(near).toBeGreaterThan(far);
  expect(far).toBeGreaterThan(0);
  expect([atRange, beyond]).toEqual([0, 0]);
});
