import type { Grid } from './grid.ts';

/**
 * Makes a search of a grid remember its last answer, until the grid is edited or it is given another. The search must
 * depend on nothing but the grid's tiles.
 */
export function whileUnchanged<Found>(search: (grid: Grid) => Found): (grid: Grid) => Found {
  let last: { grid: Grid; revision: number; found: Found } | undefined;
  return (grid) => {
    const { revision } = grid;
    if (last?.grid !== grid || last.revision !== revision) last = { grid, revision, found: search(grid) };
    return last.found;
  };
}
