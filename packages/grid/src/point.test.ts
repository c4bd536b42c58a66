import { describe, expect, it } from 'vitest';
import { chebyshevDistance, distance, EIGHT_WAYS, FOUR_WAYS, manhattanDistance, WAYS, wayOf } from './index.ts';

describe('ways', () => {
  it('break ties in the order up, left, down, right', () => {
    expect(FOUR_WAYS.map(wayOf)).toEqual(['up', 'left', 'down', 'right']);
    expect(WAYS.up).toEqual({ x: 0, y: -1 });
  });

  it('reach each of the eight neighbours once, the straight ones first', () => {
    expect(EIGHT_WAYS.slice(0, 4)).toEqual(FOUR_WAYS);
    expect(new Set(EIGHT_WAYS.map(({ x, y }) => `${x},${y}`)).size).toBe(8);
    expect(EIGHT_WAYS.map((way) => chebyshevDistance(way, { x: 0, y: 0 }))).toEqual(Array(8).fill(1));
  });

  it.each([
    [0.2, -0.3, 'up'],
    [-5, 4, 'left'],
    [-1, -1, 'left'],
    [1, 1, 'right'],
    [0, 0, 'right'],
  ])('name the offset %d,%d as %s', (x, y, way) => {
    expect(wayOf({ x, y })).toBe(way);
  });
});

describe('distances', () => {
  it('measure a straight line, 4-way steps and 8-way steps, from either end', () => {
    const [a, b] = [
      { x: -1, y: 6 },
      { x: 2, y: 2 },
    ];
    const measures = [distance, manhattanDistance, chebyshevDistance];
    expect(measures.map((measure) => measure(a, b))).toEqual([5, 7, 4]);
    expect(measures.map((measure) => measure(b, a))).toEqual([5, 7, 4]);
  });
});
