import { InputError, messageOf } from '@tickloom/core';
import type { RgbaImage } from '@tickloom/image';
import { inspect } from './inspect.ts';
import { MAX_SIDE, type Maze, mirror, placesOf } from './maze.ts';
import { readPixel } from './pixels.ts';

const STANDARD = { halfWidth: 14, height: 31 };
/** The share of doubtful pixels from which the reader says so. */
const MANY = 0.02;

/** Options of `readMap`. */
export interface ReadMapOptions {
  /** Whether the image is the left half only. By default that is so for 14 x 31 pixels and its enlargements. */
  readonly half?: boolean;
}

/** A map as plain data. Pass it as a simulation's `content` to play it as level 1. */
export type PacmanMap = {
  /** In tiles, of the whole maze. */
  readonly width: number;
  readonly height: number;
  /** One string a row: `#` wall, `x` invalid, `-` empty, `.` dot, `o` power-up, `G` ghost spawn, `P` Pacman's spawn. */
  readonly tiles: readonly string[];
  readonly dots: number;
  readonly powerUps: number;
  /** Sentences for the map's author. */
  readonly warnings: readonly string[];
};

/** An image that was read, but is no maze to play. Its tiles show the author how it was understood. */
export class UnplayableMap extends InputError {
  readonly tiles: Maze;

  constructor(message: string, tiles: Maze) {
    super(message);
    this.tiles = tiles;
  }
}

/**
 * Reads a map from an image file in any format of `@tickloom/image`, which is loaded on first use. Rejects with a
 * message for the map's author if the file is no image, is too large, or lacks a usable spawn.
 */
export async function readMap(bytes: Uint8Array, { half = false }: ReadMapOptions = {}): Promise<PacmanMap> {
  const { decodeImage } = await import('@tickloom/image');
  const image = await decodeImage(bytes);
  const { scale, width, height } = measure(image, half);
  const centre = (tile: number): number => tile * scale + Math.floor(scale / 2);
  const readings = Array.from({ length: height }, (_, y) =>
    Array.from({ length: Math.ceil(width / 2) }, (_, x) => readPixel(image, centre(x), centre(y))),
  );
  const leftHalf = readings.map((row) => row.map(({ character }) => character).join(''));
  const tiles = mirror(leftHalf, width);
  const doubts = doubtsAbout(readings.flat().map(({ isDoubtful }) => isDoubtful));
  try {
    const warnings = [...doubts, ...inspect(tiles)];
    return { width, height, tiles, dots: placesOf(tiles, '.').length, powerUps: placesOf(tiles, 'o').length, warnings };
  } catch (error) {
    throw new UnplayableMap([messageOf(error), ...doubts].join(' '), tiles);
  }
}

/** The pixels along a tile's side, and the whole maze's size in tiles. */
function measure(image: RgbaImage, isHalf: boolean): { scale: number; width: number; height: number } {
  const enlargement = image.height / STANDARD.height;
  const halves = Number.isInteger(enlargement) ? image.width / enlargement / STANDARD.halfWidth : 0;
  const scale = halves === 1 || halves === 2 ? enlargement : 1;
  const width = (image.width / scale) * (isHalf || halves === 1 ? 2 : 1);
  const height = image.height / scale;
  if (width <= MAX_SIDE && height <= MAX_SIDE) return { scale, width, height };
  throw new InputError(
    `The map would be ${width} x ${height} tiles, and the most is ${MAX_SIDE} x ${MAX_SIDE}. ` +
      'Draw one pixel a tile, or enlarge 28 x 31 or 14 x 31 by a whole number.',
  );
}

function doubtsAbout(pixels: readonly boolean[]): string[] {
  const count = pixels.filter(Boolean).length;
  if (count < pixels.length * MANY) return [];
  return [
    `${count} of the ${pixels.length} pixels read were far from every colour of the legend, so some tiles may be wrong. ` +
      'JPEG and smooth resizing blur colours; PNG keeps them.',
  ];
}
