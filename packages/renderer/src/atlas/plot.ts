import type { Drawing } from './art.ts';

/** Works out a drawing pixel by pixel, for what is easier to compute than to type: halos, grain, outlines. */
export function plot(width: number, height: number, characterAt: (x: number, y: number) => string): Drawing {
  return Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => characterAt(x, y)).join(''));
}
