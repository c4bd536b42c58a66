import { Grid, type Point } from '@tickloom/grid';

/** Ground and swamp can be walked on; out of bounds, trees and water can't. */
const LEGEND = { '.': 0, G: 0, S: 0, '@': 1, O: 1, T: 1, W: 1 };

/** The two ends of a path to find. */
export interface Journey {
  readonly from: Point;
  readonly to: Point;
}

/** Reads a Moving AI `.map` file: a header that ends in the line `map`, then a row of characters a line. */
export function parseMap(text: string): Grid {
  const lines = linesOf(text);
  const start = lines.indexOf('map') + 1;
  if (start === 0) throw new Error('It has no line "map", so it is not a Moving AI map.');
  const grid = Grid.fromText(lines.slice(start), { legend: LEGEND });
  for (const side of ['width', 'height'] as const) {
    const stated = lines.slice(0, start).find((line) => line.startsWith(side));
    if (Number(stated?.slice(side.length)) !== grid[side]) {
      throw new Error(`Its header says "${stated ?? `no ${side}`}", but its tiles have a ${side} of ${grid[side]}.`);
    }
  }
  return grid;
}

/** Reads a `.scen` file: a version line, then lines that end in start x and y, goal x and y, and the optimal cost. */
export function parseScenarios(text: string, grid: Grid): Journey[] {
  const lines = linesOf(text).filter((line) => !line.startsWith('version'));
  if (lines.length === 0) throw new Error('It holds no scenarios.');
  return lines.map((line) => {
    const [fromX, fromY, toX, toY] = line.split(/\s+/).slice(-5).map(Number);
    if (!grid.isOpen(fromX, fromY) || !grid.isOpen(toX, toY)) {
      throw new Error(`The line "${line}" does not join two open tiles of the map.`);
    }
    return { from: { x: fromX, y: fromY }, to: { x: toX, y: toY } };
  });
}

function linesOf(text: string): string[] {
  return text
    .split('\n')
    .map((line) => line.trim())
    .filter((line) => line !== '');
}
