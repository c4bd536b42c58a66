import { expect, it } from 'vitest';
import { Grid, whileUnchanged } from './index.ts';

const openColumns = () => whileUnchanged((grid) => grid.places().map(({ x }) => x));

it('searches again only after an edit', () => {
  const [grid, search] = [Grid.fromText(['.#']), openColumns()];
  expect(search(grid)).toBe(search(grid));
  grid.set(1, 0, 0);
  expect(search(grid)).toEqual([0, 1]);
});

it('tells apart two grids of the same revision', () => {
  expect([Grid.fromText(['.#']), Grid.fromText(['#.'])].map(openColumns())).toEqual([[0], [1]]);
});
