import type { Sprite, SpriteTag } from '@tickloom/assets';
import { createTimeline, type Timeline } from '../drawing/timeline.ts';

/** Which frame a tag shows when, as Aseprite plays it. */
export function tagTimeline(
  { frames }: Pick<Sprite, 'frames'>,
  { from, to, direction, repeat }: Omit<SpriteTag, 'name' | 'data'>,
): Timeline<number> {
  const forward = Array.from({ length: to - from + 1 }, (_, step) => from + step);
  const there = direction.endsWith('reverse') ? forward.toReversed() : forward;
  const back = there.toReversed();
  const bounces = direction.startsWith('ping-pong') && there.length > 1;
  // The frame at which a ping-pong turns is shown once, not at the end of one way and again at the start of the next.
  const pass = (count: number): number[] => (bounces && count > 0 ? (count % 2 ? back : there).slice(1) : there);
  const loop = bounces ? [...there, ...back.slice(1, -1)] : there;
  const order = repeat === 0 ? loop : Array.from({ length: repeat }, (_, count) => pass(count)).flat();
  return createTimeline(
    order.map((frame) => ({ shown: frame, seconds: frames[frame].seconds })),
    repeat === 0,
  );
}
