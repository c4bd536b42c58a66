import { type Maze, mirror } from './maze.ts';

const WIDTH = 28;
const HEIGHT = 31;
const CORRIDOR_COLUMNS = [1, 6, 11];
const CORRIDOR_ROWS = [1, 8, 15, 22, 29];
const LANDMARKS: Readonly<Record<string, string>> = { '0,15': '-', '13,10': 'G', '13,22': 'P' };

/** The endless grid of corridors that follows the last maze, and stands in for one that failed to load. */
export function errorMap(): Maze {
  const rowAt = (y: number): string => Array.from({ length: WIDTH / 2 }, (_, x) => characterAt(x, y)).join('');
  return mirror(
    Array.from({ length: HEIGHT }, (_, y) => rowAt(y)),
    WIDTH,
  );
}

function characterAt(x: number, y: number): string {
  const isInside = x > 0 && y > 0 && y < HEIGHT - 1;
  const isCorridor = isInside && (CORRIDOR_COLUMNS.includes(x) || CORRIDOR_ROWS.includes(y));
  return LANDMARKS[`${x},${y}`] ?? (isCorridor ? '.' : '#');
}
