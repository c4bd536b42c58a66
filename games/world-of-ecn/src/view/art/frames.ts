import { type Point, wayOf } from '@tickloom/grid';
import type { Drawing } from '@tickloom/renderer';

/** An actor's sprite holds a walk seen from each of these, in this order. The side view faces right. */
export const ASPECTS = ['front', 'back', 'side'] as const;
export type Aspect = (typeof ASPECTS)[number];

const WALK_FRAMES = 4;
const ASPECT_OF = { down: 'front', up: 'back', left: 'side', right: 'side' } as const;

/** The frames of a walk: standing, one stride, standing, the other stride. */
export function walk(body: Drawing, [standing, ...strides]: readonly [Drawing, Drawing, Drawing]): Drawing[] {
  return [standing, strides[0], standing, strides[1]].map((legs) => [...body, ...legs]);
}

/** The frame of an actor that heads some way and is so many frames into its walk. */
export function frameOf(heading: Point, stride: number): number {
  return ASPECTS.indexOf(ASPECT_OF[wayOf(heading)]) * WALK_FRAMES + (Math.floor(stride) % WALK_FRAMES);
}

/** Lays a smaller drawing over another, with its top left pixel at a place. */
export function overlay(base: Drawing, top: Drawing, at: Point): Drawing {
  return base.map((row, y) =>
    Array.from(row, (below, x) => {
      const above = top[y - at.y]?.[x - at.x] ?? '.';
      return above === '.' ? below : above;
    }).join(''),
  );
}
