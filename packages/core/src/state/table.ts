import { type Column, createColumn } from './columns.ts';
import type { Declaration } from './declarations.ts';
import type { Entities } from './entities.ts';

/** A resource is a table with only this row, which is no entity's id. */
export const RESOURCE_ROW = 0;

/** A live record. Its fields are its own accessors, so it spreads, logs and compares like a plain object. */
class Row {
  readonly #columns: readonly Column[];
  readonly #row: number;

  constructor(columns: readonly Column[], row: number) {
    this.#columns = columns;
    this.#row = row;
  }

  static accessor(index: number): PropertyDescriptor {
    return {
      enumerable: true,
      get(this: Row): unknown {
        const column = this.#columns[index];
        return column.numbers ? column.numbers[this.#row] : column.get(this.#row);
      },
      set(this: Row, value: number): void {
        const column = this.#columns[index];
        if (column.numbers) column.numbers[this.#row] = value;
        else column.set(this.#row, value);
      },
    };
  }
}

/** Every table shares the accessors: engines keep objects fast only while equal names have equal accessors. */
const MAX_FIELDS = 64;
const ACCESSORS: readonly PropertyDescriptor[] = Array.from({ length: MAX_FIELDS }, (_, index) => Row.accessor(index));

/** One world's data for one component or resource. */
export class Table {
  readonly declaration: Declaration;
  readonly names: readonly string[];
  readonly columns: readonly Column[];
  readonly store: object;
  readonly #records: (Row | undefined)[] = [];

  constructor(declaration: Declaration, entities: Entities) {
    const rows = declaration.kind === 'resource' ? 1 : entities.capacity + 1;
    this.declaration = declaration;
    this.names = Object.keys(declaration.fields);
    if (this.names.length > MAX_FIELDS) {
      throw new RangeError(`${declaration.name} has more than ${MAX_FIELDS} fields. Split it.`);
    }
    this.columns = this.names.map((name) =>
      createColumn(declaration.fields[name], { label: `${declaration.name}.${name}`, rows, entities }),
    );
    this.store = Object.fromEntries(
      this.columns.flatMap(({ references, numbers = references }, index) =>
        numbers ? [[this.names[index], numbers]] : [],
      ),
    );
  }

  record(row: number): object {
    return this.#records[row] ?? this.#createRecord(row);
  }

  /** Gives a row these values, and defaults for the rest. */
  initialize(row: number, values?: Readonly<Record<string, unknown>>): void {
    for (let index = 0; index < this.names.length; index++) {
      const value = values?.[this.names[index]];
      if (value === undefined) this.columns[index].reset(row);
      else this.columns[index].set(row, value);
    }
  }

  #createRecord(row: number): Row {
    const record = new Row(this.columns, row);
    for (const [index, name] of this.names.entries()) Object.defineProperty(record, name, ACCESSORS[index]);
    this.#records[row] = record;
    return record;
  }
}
