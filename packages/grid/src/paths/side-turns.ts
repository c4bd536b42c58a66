import type { JumpLines } from './jump-lines.ts';

/**
 * For each tile, whether a scan along its row in one direction meets a jump point before a wall. Most don't. The bits
 * run down the columns, so that a sweep along a column skips 32 such fruitless rows at once.
 */
export class SideTurns {
  /** 1 for scans to the right, and -1 for scans to the left. */
  readonly dx: number;
  readonly #rows: JumpLines;
  readonly #width: number;
  readonly #bits: Int32Array;

  constructor(rows: JumpLines, dx: 1 | -1) {
    this.#rows = rows;
    this.#width = rows.length;
    this.dx = dx;
    this.#bits = new Int32Array(((rows.lines + 31) >> 5) * rows.length);
    this.refresh(1, rows.lines - 2);
  }

  /** Reads the rows from `first` to `last` again. */
  refresh(first: number, last: number): void {
    const rows = this.#rows;
    const bits = this.#bits;
    const { dx } = this;
    const end = dx > 0 ? this.#width - 1 : 0;
    for (let y = first; y <= last; y++) {
      const band = (y >> 5) * this.#width;
      const others = ~(1 << y);
      for (let x = this.#width - 1 - end; x !== end; ) {
        const stop = dx > 0 ? rows.nextStop(y, x) : rows.previousStop(y, x);
        const bit = rows.isWall(y, stop) ? 0 : 1 << y;
        for (; x !== stop; x += dx) bits[band + x] = (bits[band + x] & others) | bit;
      }
    }
  }

  /** The first row from `y` to `last` that has a turn from column `x`, or a row past `last` if none has. */
  nextRow(x: number, y: number, last: number): number {
    for (; y <= last; y = (y | 31) + 1) {
      const turns = this.#bits[(y >> 5) * this.#width + x] >>> y;
      if (turns !== 0) return y + 31 - Math.clz32(turns & -turns);
    }
    return y;
  }
}
