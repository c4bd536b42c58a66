import { Grid } from '@tickloom/grid';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { neighbourMask } from './neighbours.ts';
import { wallDepth } from './wall-depth.ts';

describe('wallDepth', () => {
  it('makes a lone wall round', () => {
    expect(wallDepth({ x: 0.3, y: 0.4 }, 0)).toBeCloseTo(wallDepth({ x: -0.5, y: 0 }, 0));
  });

  it('leaves no line inside a thick wall', () => {
    expect(wallDepth({ x: 0.49, y: -0.49 }, 255)).toBe(0.5);
  });

  it('agrees on both sides of the edge between any two walls', () => {
    const tiles = fc.array(fc.integer({ min: 0, max: 1 }), { minLength: 16, maxLength: 16 });
    fc.assert(
      fc.property(tiles, fc.double({ min: -0.5, max: 0.5, noNaN: true }), (kinds, along) => {
        const grid = new Grid(0, 0);
        grid.reset(4, 4, kinds);
        grid.set(1, 1, 1);
        grid.set(2, 1, 1);
        grid.set(1, 2, 1);
        const [here, beside, below] = [neighbourMask(grid, 1, 1), neighbourMask(grid, 2, 1), neighbourMask(grid, 1, 2)];
        expect(wallDepth({ x: 0.5, y: along }, here)).toBeCloseTo(wallDepth({ x: -0.5, y: along }, beside), 9);
        expect(wallDepth({ x: along, y: 0.5 }, here)).toBeCloseTo(wallDepth({ x: along, y: -0.5 }, below), 9);
      }),
      { seed: 1 },
    );
  });
});
