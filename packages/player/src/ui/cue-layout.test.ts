import { expect, test } from 'vitest';
import { layOutCues } from './cue-layout.ts';

const left = { x: -1, y: 0 };

test('a cue sits on the side of its sound, and farther out if that is faint', () => {
  expect(
    layOutCues([
      { bearing: left, gain: 1 },
      { bearing: { x: 0, y: 1 }, gain: 0 },
    ]),
  ).toEqual([
    { left: 32, top: 50 },
    { left: 50, top: 90 },
  ]);
});

test('cues from one side are stacked', () => {
  const spots = layOutCues([1, 1, 0.9].map((gain) => ({ bearing: left, gain })));
  expect(spots.map(({ top }) => top)).toEqual([50, 57, 64]);
});
