import type { RgbaImage } from '@tickloom/image';
import { LEGEND } from './legend.ts';
import type { Maze } from './maze.ts';

const HALF_OPAQUE = 128;
/** A distance in RGB. The closest two legend colours are 255 apart. */
const FAR = 64;

/** What one pixel stands for. */
export interface Reading {
  readonly character: string;
  /** Whether its colour was far from every one of the legend. */
  readonly isDoubtful: boolean;
}

/** Takes a pixel as the nearest colour of the legend, and a transparent one as empty. */
export function readPixel({ width, data }: RgbaImage, x: number, y: number): Reading {
  const pixel = data.subarray((y * width + x) * 4);
  if (pixel[3] < HALF_OPAQUE) return { character: '-', isDoubtful: false };
  let nearest = { character: '-', square: Infinity };
  for (const [character, { colour }] of Object.entries(LEGEND)) {
    const square = channelsOf(colour).reduce((sum, value, at) => sum + (value - pixel[at]) * (value - pixel[at]), 0);
    if (square < nearest.square) nearest = { character, square };
  }
  return { character: nearest.character, isDoubtful: nearest.square > FAR * FAR };
}

/** A maze in the legend's colours, one pixel a tile. */
export function paintMaze(maze: Maze): RgbaImage {
  const channels = [...maze.join('')].flatMap((character) => [...channelsOf(LEGEND[character].colour), 255]);
  return { width: maze[0].length, height: maze.length, data: Uint8ClampedArray.from(channels) };
}

function channelsOf(colour: number): number[] {
  return [colour >> 16, (colour >> 8) & 255, colour & 255];
}
