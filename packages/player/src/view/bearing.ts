import type { Point } from '@tickloom/grid';
import { english } from '../words/english.ts';
import type { Words } from '../words/words.ts';

/** Where one place lies from another, in words for a screen reader: "3 left and 8 down", "2 up" or "here". */
export function bearing(from: Point, to: Point, words: Pick<Words, 'bearing'> = english): string {
  const tiles = (offset: number): number => Math.sign(offset) * Math.round(Math.abs(offset));
  return words.bearing(tiles(to.x - from.x), tiles(to.y - from.y));
}
