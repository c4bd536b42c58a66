import type { Drawing } from '../atlas/art.ts';
import { plot } from '../atlas/plot.ts';
import { GLYPHS, LOOKALIKES, MARKS_ABOVE, MARKS_BELOW } from './glyphs.ts';

/** A character of the pixel font, in which `#` is ink. */
export interface Glyph {
  readonly rows: Drawing;
  /** How many of its rows stand above the top of a capital. */
  readonly rise: number;
}

/** An accent takes the place of the dot. */
const DOTLESS: Readonly<Record<string, string>> = { i: 'ı', j: 'ȷ' };

/** Draws a character, putting an accented one together from its letter and its accents. Undefined if the font lacks it. */
export function composeGlyph(character: string): Glyph | undefined {
  const [letter, ...marks] = (LOOKALIKES[character] ?? character).normalize('NFD');
  const base = GLYPHS[marks.some((mark) => mark in MARKS_ABOVE) ? (DOTLESS[letter] ?? letter) : letter];
  if (!base) return undefined;
  const rows = base.split(' ');
  let rise = 0;
  for (const mark of marks) {
    if (mark in MARKS_BELOW) {
      rows.push(...MARKS_BELOW[mark].split(' '));
    } else if (mark in MARKS_ABOVE) {
      // A small letter's empty first row is already the gap.
      const accent = [...MARKS_ABOVE[mark].split(' '), ...(rows[0].includes('#') ? ['.'] : [])];
      rows.unshift(...accent);
      rise += accent.length;
    } else {
      return undefined;
    }
  }
  const width = Math.max(...rows.map((row) => row.length));
  return { rows: rows.map((row) => row.padStart(Math.ceil((width + row.length) / 2), '.').padEnd(width, '.')), rise };
}

/** Adds a pixel on every side, and puts `o` wherever one touches ink. */
export function outlined(rows: Drawing): Drawing {
  const isInk = (x: number, y: number): boolean => rows[y - 1]?.[x - 1] === '#';
  const touchesInk = (x: number, y: number): boolean =>
    [-1, 0, 1].some((dy) => [-1, 0, 1].some((dx) => isInk(x + dx, y + dy)));
  return plot(rows[0].length + 2, rows.length + 2, (x, y) => (isInk(x, y) ? '#' : touchesInk(x, y) ? 'o' : '.'));
}
