import type { Drawing } from '../atlas/art.ts';
import type { Atlas } from '../atlas/atlas.ts';
import { bakeAtlas } from '../atlas/bake-atlas.ts';
import { GLYPHS } from './glyphs.ts';

/** Bakes white glyphs, each inside a dark outline one pixel wide that keeps it readable on any ground. */
export function bakeFont(): Atlas {
  const sprites = Object.entries(GLYPHS).map(([character, rows]) => [character, outlined(rows.split(' '))]);
  return bakeAtlas({ palette: { '#': 0xffffff, o: 0x0b0b12 }, sprites: Object.fromEntries(sprites) });
}

/** The name of the glyph that stands for a character. */
export function glyphFor(character: string): string {
  const capital = character.toUpperCase();
  return Object.hasOwn(GLYPHS, capital) ? capital : '?';
}

function outlined(rows: Drawing): Drawing {
  const isInk = (x: number, y: number): boolean => rows[y - 1]?.[x - 1] === '#';
  const touchesInk = (x: number, y: number): boolean =>
    [-1, 0, 1].some((dy) => [-1, 0, 1].some((dx) => isInk(x + dx, y + dy)));
  const pixel = (x: number, y: number): string => (isInk(x, y) ? '#' : touchesInk(x, y) ? 'o' : '.');
  return Array.from({ length: rows.length + 2 }, (_, y) =>
    Array.from({ length: rows[0].length + 2 }, (_, x) => pixel(x, y)).join(''),
  );
}
