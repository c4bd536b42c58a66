import type { ReadonlyGrid } from './grid.ts';

/**
 * Makes a search of a grid remember its last answer, until the grid is edited or it is given another. The search must
 * depend on nothing but the grid's tiles.
 */
export function whileUnchanged<Found>(search: (grid: ReadonlyGrid) => Found): (grid: ReadonlyGrid) => Found {
  let last: { grid: ReadonlyGrid; revision: number; found: Found } | undefined;
  return (grid) => {
    const { revision } = grid;
    if (last?.grid !== grid || last.revision !== revision) last = { grid, revision, found: search(grid) };
    return last.found;
  };
}
