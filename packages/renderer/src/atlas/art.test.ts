import { describe, expect, it } from 'vitest';
import { readArt } from './art.ts';

const palette = { r: 'red', k: 0x000000 };

describe('character-grid art', () => {
  it('looks characters up, and leaves dots and spaces clear', () => {
    expect(readArt('flag', ['r.', ' k'], palette)).toEqual([
      { width: 2, height: 2, colours: ['red', undefined, undefined, 0] },
    ]);
  });

  it("swaps colours in every frame and keeps the palette's others", () => {
    const frames = readArt('flag', { art: [['rk'], ['kr']], palette: { r: 'blue' } }, palette);
    expect(frames.map(({ colours }) => colours)).toEqual([
      ['blue', 0],
      [0, 'blue'],
    ]);
  });

  it('counts a character beyond the basic plane as one pixel', () => {
    expect(readArt('flag', ['🟥.', 'rr'], { ...palette, '🟥': 'red' })[0].width).toBe(2);
  });

  it.each([
    [['rr', 'r'], 'Sprite "flag": row 2 has 1 characters, but the first row has 2.'],
    [[['r'], ['rx']], 'Sprite "flag", frame 2: row 1, column 2 holds "x", which is not in the palette: r k'],
    [[], 'Sprite "flag" has no pixels in its first row.'],
  ])('says where the mistake is in %j', (art, message) => {
    expect(() => readArt('flag', art, palette)).toThrow(message);
  });
});
