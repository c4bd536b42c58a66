import { expect, it } from 'vitest';
import { variation } from './variation.ts';

it('spreads evenly, whatever the next tile or another salt gives', () => {
  for (const other of [(x: number, y: number) => variation(x + 1, y), (x: number, y: number) => variation(x, y, 1)]) {
    const counts = Array<number>(16).fill(0);
    for (let y = -40; y < 40; y++) {
      for (let x = -40; x < 40; x++) counts[Math.floor(variation(x, y) * 4) * 4 + Math.floor(other(x, y) * 4)]++;
    }
    expect(counts).toHaveLength(16);
    expect(Math.min(...counts)).toBeGreaterThan(330);
    expect(Math.max(...counts)).toBeLessThan(470);
  }
});
