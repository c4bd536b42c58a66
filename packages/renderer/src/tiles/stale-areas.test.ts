import { Grid } from '@tickloom/grid';
import { describe, expect, it } from 'vitest';
import { staleAreas } from './stale-areas.ts';

function repainted(edit: (grid: Grid) => void, wrap = false) {
  const grid = new Grid(5, 4, { wrap });
  const { revision } = grid;
  edit(grid);
  const marks = new Grid(grid.width, grid.height);
  for (const area of staleAreas(grid, revision, 1)) marks.fill(1, area);
  return Array.from({ length: marks.height }, (_, y) =>
    Array.from({ length: marks.width }, (_, x) => (marks.get(x, y) ? '#' : '.')).join(''),
  );
}

describe('what a grid layer repaints', () => {
  it('is an edited tile and its neighbours', () => {
    expect(repainted((grid) => grid.set(3, 1, 1))).toEqual(['..###', '..###', '..###', '.....']);
  });

  it('reaches round the edges only if the grid wraps', () => {
    expect(repainted((grid) => grid.set(0, 0, 1))).toEqual(['##...', '##...', '.....', '.....']);
    expect(repainted((grid) => grid.set(0, 0, 1), true)).toEqual(['##..#', '##..#', '.....', '##..#']);
  });

  it('is everything once the grid has been replaced', () => {
    expect(repainted((grid) => grid.reset(4, 2))).toEqual(['####', '####']);
  });
});
