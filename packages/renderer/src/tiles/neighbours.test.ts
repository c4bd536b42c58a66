import { Grid } from '@tickloom/grid';
import { describe, expect, it } from 'vitest';
import { NEIGHBOUR, neighbourMask } from './neighbours.ts';

const { up, right, down, left, upLeft, upRight, downLeft, downRight } = NEIGHBOUR;

describe('neighbourMask', () => {
  it('marks the neighbours of the same kind', () => {
    expect(neighbourMask(Grid.fromText(['##.', '.##', '..#']), 1, 1)).toBe(upLeft | up | right | downRight);
    expect(neighbourMask(Grid.fromText(['..#', '##.', '##.']), 1, 1)).toBe(upRight | left | downLeft | down);
  });

  it('lets a test decide about what lies beyond the edges', () => {
    const grid = Grid.fromText(['#.']);
    expect(neighbourMask(grid, 0, 0)).toBe(0);
    expect(neighbourMask(grid, 0, 0, (tile) => tile !== 0)).toBe(255 - right);
  });

  it('looks round the edges of a grid that wraps', () => {
    expect(neighbourMask(Grid.fromText(['#.#', '...', '#..'], { wrap: true }), 0, 0)).toBe(left | up);
  });
});
