import type { Column } from './column.ts';
import type { Edits } from './watch.ts';

export const MAX_FIELDS = 64;

/**
 * One row of a table. Its fields are its own accessors, so it spreads, logs and compares like a plain object.
 * Adding 0 turns -0 into 0, so that rules which go through records never meet it.
 */
export class LiveRecord {
  /** Every table shares these: engines keep objects fast only while equal names have equal accessors. */
  static readonly #accessors: readonly PropertyDescriptor[] = Array.from({ length: MAX_FIELDS }, (_, index) => ({
    enumerable: true,
    get(this: LiveRecord): unknown {
      const column = this.#columns[index];
      return column.numbers ? column.numbers.array[this.#row] + 0 : column.get(this.#row);
    },
    set(this: LiveRecord, value: number): void {
      const column = this.#columns[index];
      if (column.numbers) column.numbers.array[this.#row] = +value + 0;
      else column.set(this.#row, value);
      if (this.#edits.watches.length > 0) this.#edits.note(this.#row);
    },
  }));

  readonly #columns: readonly Column[];
  readonly #edits: Edits;
  readonly #row: number;

  constructor(names: readonly string[], columns: readonly Column[], edits: Edits, row: number) {
    this.#edits = edits;
    this.#columns = columns;
    this.#row = row;
    for (const [index, name] of names.entries()) Object.defineProperty(this, name, LiveRecord.#accessors[index]);
  }
}
