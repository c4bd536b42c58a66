import type { ReadonlyGrid, Rect } from '@tickloom/grid';

/** The blocks of tiles that look different after edits, where a tile's look depends on those within `reach`. */
export function staleAreas(grid: ReadonlyGrid, revision: number, reach: number): Rect[] {
  const { width, height } = grid;
  const edits = grid.editsSince(revision);
  if (!edits) return [{ x: 0, y: 0, width, height }];
  const side = 2 * reach + 1;
  // On a grid that wraps, an edit at one edge also has neighbours at the other.
  const laps = grid.wrap ? [-1, 0, 1] : [0];
  return edits.flatMap((index) => {
    const x = (index % width) - reach;
    const y = Math.floor(index / width) - reach;
    return laps
      .flatMap((down) =>
        laps.map((across) => ({ x: x + across * width, y: y + down * height, width: side, height: side })),
      )
      .flatMap((area) => overlap(area, { x: 0, y: 0, width, height }) ?? []);
  });
}

/** The tiles that two blocks share, if any. */
export function overlap(a: Rect, b: Rect): Rect | undefined {
  const x = Math.max(a.x, b.x);
  const y = Math.max(a.y, b.y);
  const width = Math.min(a.x + a.width, b.x + b.width) - x;
  const height = Math.min(a.y + a.height, b.y + b.height) - y;
  return width > 0 && height > 0 ? { x, y, width, height } : undefined;
}

/** The smallest block that holds two others. */
export function union(a: Rect, b: Rect): Rect {
  const x = Math.min(a.x, b.x);
  const y = Math.min(a.y, b.y);
  return {
    x,
    y,
    width: Math.max(a.x + a.width, b.x + b.width) - x,
    height: Math.max(a.y + a.height, b.y + b.height) - y,
  };
}
