import { expect, test } from 'vitest';
import { RefreshTimer } from './refresh-timer.ts';

/** A character a frame of 1/32 s: `t` has a tick and `T` an urgent one. Marks the frames that refresh. */
function refreshes(frames) {
  const timer = new RefreshTimer();
  return frames.replace(/./g, (frame) => {
    if (frame !== '.') timer.ticked({ isUrgent: frame === 'T' });
    return timer.isDue(1 / 32) ? '^' : ' ';
  });
}

test.each([
  ['a tenth of a second passes between refreshes', '........', '   ^   ^'],
  ['a refresh steps aside for a tick', '...t....', '    ^   '],
  ['it waits for one frame at most', 'tttttttttt', '    ^    ^'],
  ['a turn shows in the next frame', 'T.T.....', ' ^ ^   ^'],
])('%s', (_, frames, expected) => {
  expect(refreshes(frames)).toBe(expected);
});

test('a slow display does not wait for another frame', () => {
  const timer = new RefreshTimer();
  timer.ticked({ isUrgent: false });
  expect(timer.isDue(0.1)).toBe(true);
});
