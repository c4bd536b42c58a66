import { expect, it } from 'vitest';
import { tagTimeline } from './tags.ts';

const evenly = { frames: Array.from({ length: 5 }, () => ({ seconds: 0.1 })) };
const played = (timeline) => Array.from({ length: 10 }, (_, step) => timeline.at(step * 0.1)).join('');

it.each([
  ['forward', 0, '1231231231'],
  ['reverse', 0, '3213213213'],
  ['ping-pong', 0, '1232123212'],
  ['ping-pong-reverse', 0, '3212321232'],
  ['forward', 2, '1231233333'],
  ['reverse', 1, '3211111111'],
  ['ping-pong', 1, '1233333333'],
  ['ping-pong', 3, '1232123333'],
  ['ping-pong-reverse', 2, '3212333333'],
])('a tag plays %s with a repeat of %i', (direction, repeat, frames) => {
  expect(played(tagTimeline(evenly, { from: 1, to: 3, direction, repeat }))).toBe(frames);
});

it('each frame shows for its own time', () => {
  const sprite = { frames: [{ seconds: 0.3 }, { seconds: 0.1 }] };
  const timeline = tagTimeline(sprite, { from: 0, to: 1, direction: 'forward', repeat: 0 });
  expect([played(timeline), timeline.seconds]).toEqual(['0001000100', 0.4]);
});

it('a ping-pong of one frame, and frames with no duration, stand still', () => {
  expect(played(tagTimeline(evenly, { from: 2, to: 2, direction: 'ping-pong', repeat: 0 }))).toBe('2222222222');
  const still = { frames: [{ seconds: 0 }] };
  expect(played(tagTimeline(still, { from: 0, to: 0, direction: 'forward', repeat: 0 }))).toBe('0000000000');
});
