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
    const [from, to] = dx > 0 ? [0, rows.length - 1] : [rows.length - 1, 0];
    for (let y = 1; y < rows.lines - 1; y++) this.#read(y, from, to);
  }

  /** Catches up with a change to one tile. It moves only the stops next to it, which no scan reaches through a wall. */
  refreshAround(x: number, y: number): void {
    const { dx } = this;
    for (let row = y - 1; row <= y + 1; row++) this.#read(row, this.#rows.wallFrom(row, x - dx, -dx), x + dx);
  }

  /** The first row from `y` to `last` that has a turn from column `x`, or a row past `last` if none has. */
  nextRow(x: number, y: number, last: number): number {
    for (; y <= last; y = (y | 31) + 1) {
      const turns = this.#bits[(y >> 5) * this.#width + x] >>> y;
      if (turns !== 0) return y + 31 - Math.clz32(turns & -turns);
    }
    return y;
  }

  /** Reads a row from one tile on, in the direction of the scans, at least until just before another. */
  #read(y: number, from: number, to: number): void {
    const rows = this.#rows;
    const bits = this.#bits;
    const { dx } = this;
    const band = (y >> 5) * this.#width;
    const others = ~(1 << y);
    for (let x = from; (to - x) * dx > 0; ) {
      const stop = dx > 0 ? rows.nextStop(y, x) : rows.previousStop(y, x);
      const bit = rows.isWall(y, stop) ? 0 : 1 << y;
      for (; x !== stop; x += dx) bits[band + x] = (bits[band + x] & others) | bit;
    }
  }
}
