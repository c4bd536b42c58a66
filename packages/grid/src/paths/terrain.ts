import type { ReadonlyGrid } from '../grid.ts';
import { JumpLines } from './jump-lines.ts';
import { SideTurns } from './side-turns.ts';

/**
 * A copy of which tiles are open, in the forms that searches read fastest.
 *
 * A border of wall surrounds it, so that no search checks bounds: the grid's tile 0,0 is 1,1 here. A *cell* is the
 * index `y * stride + x` in these coordinates.
 */
export class Terrain {
  /** The grid's size, without the border. */
  readonly width: number;
  readonly height: number;
  readonly wrap: boolean;
  readonly stride: number;
  /** 1 for each open cell. */
  readonly open: Uint8Array;
  readonly rows: JumpLines;
  readonly columns: JumpLines;
  #sideTurns: readonly SideTurns[] | undefined;

  constructor(grid: ReadonlyGrid) {
    const { width, height, tiles } = grid;
    this.width = width;
    this.height = height;
    this.wrap = grid.wrap;
    this.stride = width + 2;
    this.open = new Uint8Array(this.stride * (height + 2));
    this.rows = new JumpLines(height + 2, width + 2);
    this.columns = new JumpLines(width + 2, height + 2);
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) if (!grid.blocks(tiles[y * width + x])) this.#flip(x + 1, y + 1);
    }
    this.rows.refresh(1, height);
    this.columns.refresh(1, width);
  }

  /** The turns to the left and to the right. They are made on first use, since only 4-way jumps need them. */
  get sideTurns(): readonly SideTurns[] {
    this.#sideTurns ??= [new SideTurns(this.rows, -1), new SideTurns(this.rows, 1)];
    return this.#sideTurns;
  }

  /** The cell of a tile of the grid. */
  cellOf(tileX: number, tileY: number): number {
    // A caller's whole numbers may be stored as doubles, which would slow every index derived from them.
    return ((tileY + 1) * this.stride + tileX + 1) | 0;
  }

  /** Opens or closes a tile of the grid, and says whether that changed anything. */
  setOpen(tileX: number, tileY: number, open: boolean): boolean {
    if (this.open[this.cellOf(tileX, tileY)] === Number(open)) return false;
    this.#flip(tileX + 1, tileY + 1);
    this.rows.refresh(tileY, tileY + 2);
    this.columns.refresh(tileX, tileX + 2);
    for (const turns of this.#sideTurns ?? []) turns.refreshAround(tileX + 1, tileY + 1);
    return true;
  }

  #flip(x: number, y: number): void {
    this.open[y * this.stride + x] ^= 1;
    this.rows.flip(y, x);
    this.columns.flip(x, y);
  }
}
