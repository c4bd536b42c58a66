import { FOUR_WAYS, Grid } from '@tickloom/grid';
import { describe, expect, it } from 'vitest';
import { errorMap } from '../error-map.ts';
import { inspect } from '../inspect.ts';
import { fillGrid, fromLayout, placesOf, portalsOf } from '../maze.ts';
import { LAYOUTS } from './index.ts';

const mapOf = (maze) => fillGrid(new Grid(0, 0, { wrap: true }), maze, 'tile');

describe.each(Object.keys(LAYOUTS))('the maze %s', (name) => {
  const maze = fromLayout(LAYOUTS[name]);
  const map = mapOf(maze);

  it('has a portal, 4 power-ups and over 200 dots, all within reach', () => {
    expect([map.width, map.height, placesOf(maze, 'o').length]).toEqual([28, 31, 4]);
    expect(placesOf(maze, '.').length).toBeGreaterThan(200);
    expect(inspect(maze)).toEqual([]);
  });

  it('has no dead end, and no corridor two tiles wide', () => {
    const exits = ({ x, y }) => FOUR_WAYS.filter((way) => map.isOpen(x + way.x, y + way.y)).length;
    expect(map.places().filter((tile) => exits(tile) < 2 || map.fits(tile.x, tile.y, 2))).toEqual([]);
  });
});

it('ships nine mazes besides the classic, three of them with top and bottom portals', () => {
  expect(new Set(Object.values(LAYOUTS)).size).toBe(10);
  const wrapsDown = (name) => portalsOf(mapOf(fromLayout(LAYOUTS[name]))).some(({ way }) => way.y !== 0);
  expect(Object.keys(LAYOUTS).filter(wrapsDown)).toEqual(['Crossroads', 'Cathedral', 'Catacombs']);
});

it('builds the error map as a grid of corridors with dots and no power-ups', () => {
  const maze = errorMap();
  const corridor = '#..........................#';
  expect(maze.flatMap((row, y) => (row.startsWith('..', 1) ? y : []))).toEqual([1, 8, 15, 22, 29]);
  expect([maze.length, maze[1], maze[15], maze[22], maze[10]]).toEqual([
    31,
    corridor,
    '-..........................-',
    '#............PP............#',
    '#.####.####.#GG#.####.####.#',
  ]);
  expect(placesOf(maze, 'o')).toEqual([]);
  expect(inspect(maze)).toEqual([]);
});
