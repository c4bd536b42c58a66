import { expect, it } from 'vitest';
import { readArt } from '../atlas/art.ts';
import { GLYPH_HEIGHT, GLYPHS } from './glyphs.ts';

it('has a rectangular glyph of its own for each digit, capital and sign', () => {
  expect(Object.keys(GLYPHS)).toEqual(expect.arrayContaining([...'0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ +-.,:!?%']));
  expect(new Set(Object.values(GLYPHS)).size).toBe(Object.keys(GLYPHS).length);
  for (const [character, rows] of Object.entries(GLYPHS)) {
    expect(readArt(character, rows.split(' '), { '#': 0 })[0].height, character).toBe(GLYPH_HEIGHT);
  }
});
