import { expect, it } from 'vitest';
import { readArt } from '../atlas/art.ts';
import { composeGlyph } from './compose.ts';
import { CAP_HEIGHT, GLYPHS } from './glyphs.ts';

it('has a rectangular glyph of its own for each digit, letter and sign', () => {
  const ascii = Array.from({ length: 95 }, (_, at) => String.fromCharCode(32 + at));
  expect(Object.keys(GLYPHS)).toEqual(expect.arrayContaining(ascii));
  expect(new Set(Object.values(GLYPHS)).size).toBe(Object.keys(GLYPHS).length);
  for (const [character, rows] of Object.entries(GLYPHS)) {
    const tail = 'gjȷpqyþ¡'.includes(character) ? 2 : Number(character === '„');
    expect(readArt(character, rows.split(' '), { '#': 0 })[0].height, character).toBe(CAP_HEIGHT + tail);
  }
});

it('tells apart the letters of the Latin alphabets of Europe, in both cases', () => {
  const small = 'àáâãäåāăąæçćčďđèéêëēėęěğģìíîïīįķĺļľłñńņňòóôõöøőœŕřśşšșťțþùúûüūůűųýÿźżž';
  const letters = [...small, ...small.toUpperCase(), ...'ßıİð'];
  const glyphs = letters.map((letter) => composeGlyph(letter)?.rows.join());
  expect(letters.filter((_, at) => !glyphs[at] || glyphs.indexOf(glyphs[at]) !== at)).toEqual([]);
});

it('puts an accent a pixel above its letter, in place of any dot', () => {
  expect(composeGlyph('î')).toEqual({ rise: 2, rows: ['.#.', '#.#', '...', '.#.', '.#.', '.#.', '.#.'] });
  expect(composeGlyph('Ï')).toEqual({ rise: 2, rows: ['#.#', '...', '###', '.#.', '.#.', '.#.', '###'] });
});

it('lacks other scripts, and letters whose accent it lacks', () => {
  for (const character of 'жΩ語بơ≠😀') expect(composeGlyph(character), character).toBeUndefined();
});
