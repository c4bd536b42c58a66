import { type Grid, modulo } from '../grid.ts';

const UNKNOWN = 0;
const FITS = 1;
const BLOCKED = 2;

/** Remembers where a square body fits. Each answer is worked out when first asked for, and kept until an edit nearby. */
export class Clearance {
  readonly #grid: Grid;
  readonly #size: number;
  #answers = new Uint8Array(0);
  #revision = -1;

  constructor(grid: Grid, size: number) {
    this.#grid = grid;
    this.#size = size;
  }

  /** Forgets the answers that edits since the last call may have changed. */
  mend(): void {
    const grid = this.#grid;
    if (this.#revision === grid.revision) return;
    const edits = grid.editsSince(this.#revision);
    if (edits) for (const index of edits) this.#forgetBodiesOver(index);
    else if (this.#answers.length === grid.tiles.length) this.#answers.fill(UNKNOWN);
    else this.#answers = new Uint8Array(grid.tiles.length);
    this.#revision = grid.revision;
  }

  /** Whether the body may have its top left tile at an index into the grid's tiles. */
  fits(index: number): boolean {
    return (this.#answers[index] || this.#workOut(index)) === FITS;
  }

  #workOut(index: number): number {
    const { width } = this.#grid;
    this.#answers[index] = this.#grid.fits(index % width, Math.floor(index / width), this.#size) ? FITS : BLOCKED;
    return this.#answers[index];
  }

  /** Always wraps: on a grid that doesn't, that only forgets a few answers too many. */
  #forgetBodiesOver(index: number): void {
    const { width, height } = this.#grid;
    const x = index % width;
    const y = Math.floor(index / width);
    for (let up = 0; up < this.#size; up++) {
      const row = modulo(y - up, height) * width;
      for (let left = 0; left < this.#size; left++) this.#answers[row + modulo(x - left, width)] = UNKNOWN;
    }
  }
}
