import type { Grid } from '@tickloom/grid';
import { GridPages, type GridVersion } from './grid-pages.ts';
import type { Json } from './json.ts';

/** Copies grow by this many rows at a time, so that their buffers last. */
const ROW_BLOCK = 32;

interface TypedArray {
  readonly length: number;
  [row: number]: number;
  set(values: ArrayLike<number>): void;
  fill(value: number, start?: number, end?: number): unknown;
  slice(): TypedArray;
  subarray(start: number, end: number): TypedArray;
}

/** Immutable values by row. Copies share the map, until the next write replaces it. */
export class JsonRows {
  #values = new Map<number, Json>();
  #isShared = false;

  get(row: number): Json | undefined {
    return this.#values.get(row);
  }

  set(row: number, value: Json): void {
    this.#own().set(row, value);
  }

  delete(row: number): void {
    if (this.#values.has(row)) this.#own().delete(row);
  }

  save(): Map<number, Json> {
    this.#isShared = true;
    return this.#values;
  }

  load(values: Map<number, Json>): void {
    this.#values = values;
    this.#isShared = true;
  }

  #own(): Map<number, Json> {
    if (this.#isShared) this.#values = new Map(this.#values);
    this.#isShared = false;
    return this.#values;
  }
}

/** A copy of a `Memory`. Its buffers are reused for as long as the number of rows stays the same. */
export class MemoryCopy {
  rows = 0;
  arrays: TypedArray[] = [];
  cells = new Float64Array(0);
  readonly json: Map<number, Json>[] = [];
  readonly grids: GridVersion[] = [];
}

/** Holds what every column of a world stores, so that all of it can be copied without a look at any value. */
export class Memory {
  /** Rises whenever the arrays are overwritten as a whole, behind their columns' backs. */
  epoch = 0;
  /** Those of components, with a row for each entity. */
  readonly #arrays: { readonly array: TypedArray; readonly initial: number }[] = [];
  /** Those of resources, with one row. */
  readonly #cells: TypedArray[] = [];
  readonly #json: JsonRows[] = [];
  readonly #grids: GridPages[] = [];
  /** The first `#rows` rows of each array, which hold all that are in use. */
  #inUse: TypedArray[] = [];
  #rows = 0;

  numbers<Numbers extends TypedArray>(array: Numbers, initial = 0): Numbers {
    // Left untouched, a large array takes up no real memory.
    if (initial !== 0) array.fill(initial);
    if (array.length === 1) this.#cells.push(array);
    else this.#arrays.push({ array, initial });
    return array;
  }

  json(): JsonRows {
    return this.#json[this.#json.push(new JsonRows()) - 1];
  }

  grid(grid: Grid): GridPages {
    return this.#grids[this.#grids.push(new GridPages(grid)) - 1];
  }

  /** Gives the number fields of every entity up to `highest` their defaults, whether it has the component or not. */
  wipe(highest: number): void {
    this.epoch++;
    for (const { array, initial } of this.#arrays) array.fill(initial, 0, highest + 1);
  }

  save(copy: MemoryCopy, highest: number): void {
    if (highest >= this.#rows) {
      this.#rows = (Math.floor(highest / ROW_BLOCK) + 1) * ROW_BLOCK;
      this.#inUse = this.#arrays.map(({ array }) => array.subarray(0, this.#rows));
    }
    const inUse = this.#inUse;
    if (copy.rows === this.#rows) {
      for (let at = 0; at < inUse.length; at++) copy.arrays[at].set(inUse[at]);
    } else {
      copy.rows = this.#rows;
      copy.arrays = inUse.map((array) => array.slice());
      copy.cells = new Float64Array(this.#cells.length);
    }
    for (let at = 0; at < this.#cells.length; at++) copy.cells[at] = this.#cells[at][0];
    for (let at = 0; at < this.#json.length; at++) copy.json[at] = this.#json[at].save();
    for (let at = 0; at < this.#grids.length; at++) copy.grids[at] = this.#grids[at].save();
  }

  load(copy: MemoryCopy, highest: number): void {
    this.epoch++;
    for (let at = 0; at < this.#arrays.length; at++) {
      const { array, initial } = this.#arrays[at];
      array.set(copy.arrays[at]);
      if (highest >= copy.rows) array.fill(initial, copy.rows, highest + 1);
    }
    for (let at = 0; at < this.#cells.length; at++) this.#cells[at][0] = copy.cells[at];
    for (let at = 0; at < this.#json.length; at++) this.#json[at].load(copy.json[at]);
    for (let at = 0; at < this.#grids.length; at++) this.#grids[at].load(copy.grids[at]);
  }
}
