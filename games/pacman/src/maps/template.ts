import type { RgbaImage } from '@tickloom/image';
import { CLASSIC } from './layouts/classic.ts';
import { LEGEND } from './legend.ts';
import { fromLayout } from './maze.ts';
import { rgbOf } from './pixels.ts';
import { STANDARD } from './tile-grid.ts';

/** Pixels along a tile's side. JPEG works in blocks of 16, so no tile's colour runs into another's. */
const SCALE = 16;
/** Pixels along the side of a letter's dot. */
const DOT = 3;
/** Far from every colour of the legend, which tells the reader that the right half is no maze. */
const PAPER = 0xa0a0a0;
const INK = 0x202020;

const HEADING = ['PAINT THE LEFT', 'HALF - IT IS', 'MIRRORED HERE'];
const NAMES = { '#': 'WALL', '-': 'FLOOR', '.': 'DOT', o: 'POWER-UP', P: 'PACMAN', G: 'GHOSTS', x: 'SOLID DARK' };

/** The rows of each letter that those words need. */
const LETTERS: Readonly<Record<string, string>> = {
  A: '.#. #.# ### #.# #.#',
  C: '.## #.. #.. #.. .##',
  D: '##. #.# #.# #.# ##.',
  E: '### #.. ##. #.. ###',
  F: '### #.. ##. #.. #..',
  G: '.### #... #.## #..# .###',
  H: '#.# #.# ### #.# #.#',
  I: '### .#. .#. .#. ###',
  K: '#.# #.# ##. #.# #.#',
  L: '#.. #.. #.. #.. ###',
  M: '#...# ##.## #.#.# #...# #...#',
  N: '#..# ##.# #.## #..# #..#',
  O: '.#. #.# #.# #.# .#.',
  P: '##. #.# ##. #.. #..',
  R: '##. #.# ##. #.# #.#',
  S: '.## #.. .#. ..# ##.',
  T: '### .#. .#. .#. .#.',
  U: '#.# #.# #.# #.# ###',
  W: '#...# #...# #.#.# ##.## #...#',
  '-': '.. .. ## .. ..',
  ' ': '. . . . .',
};

/** The left half of the classic maze in large tiles, with the legend in place of the right half. */
export function paintTemplate(): RgbaImage {
  const [width, height] = [2 * STANDARD.halfWidth * SCALE, STANDARD.height * SCALE];
  const image = { width, height, data: new Uint8ClampedArray(width * height * 4) };
  fromLayout(CLASSIC).forEach((row, y) => {
    [...row].forEach((character, x) => {
      paintSquare(image, x * SCALE, y * SCALE, SCALE, x < STANDARD.halfWidth ? LEGEND[character].colour : PAPER);
    });
  });

  const left = (STANDARD.halfWidth + 1) * SCALE;
  for (const [index, line] of HEADING.entries()) write(image, line, left, (1 + 1.5 * index) * SCALE);
  for (const [index, [character, name]] of Object.entries(NAMES).entries()) {
    const top = (8 + 3 * index) * SCALE;
    paintSquare(image, left, top, 2 * SCALE, LEGEND[character].colour);
    write(image, name, left + 3 * SCALE, top + SCALE / 2);
  }
  return image;
}

function write(image: RgbaImage, text: string, left: number, top: number): void {
  let column = 0;
  for (const letter of text) {
    const rows = LETTERS[letter].split(' ');
    for (const [y, row] of rows.entries()) {
      for (let x = 0; x < row.length; x++) {
        if (row[x] === '#') paintSquare(image, left + (column + x) * DOT, top + y * DOT, DOT, INK);
      }
    }
    column += rows[0].length + 1;
  }
}

function paintSquare({ width, data }: RgbaImage, left: number, top: number, side: number, colour: number): void {
  const pixel = [...rgbOf(colour), 255];
  for (let y = top; y < top + side; y++) {
    for (let x = left; x < left + side; x++) data.set(pixel, (y * width + x) * 4);
  }
}
