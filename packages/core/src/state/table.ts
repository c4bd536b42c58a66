import type { Column, ColumnContext } from './column.ts';
import { createColumn } from './columns.ts';
import type { Declaration } from './declarations.ts';
import { LiveRecord, MAX_FIELDS } from './record.ts';

/** A resource is a table with only this row, which is no entity's id. */
export const RESOURCE_ROW = 0;

/** One world's data for one component or resource. */
export class Table {
  readonly declaration: Declaration;
  readonly names: readonly string[];
  readonly columns: readonly Column[];
  /** The number, boolean and entity fields. To bitecs, this object is the component. */
  readonly store: object;
  readonly #records: (LiveRecord | undefined)[] = [];

  constructor(declaration: Declaration, { memory, generations }: Pick<ColumnContext, 'memory' | 'generations'>) {
    const rows = declaration.kind === 'resource' ? 1 : generations.byId.length;
    this.declaration = declaration;
    this.names = Object.keys(declaration.fields);
    if (this.names.length > MAX_FIELDS) {
      throw new RangeError(`${declaration.name} has more than ${MAX_FIELDS} fields. Split it.`);
    }
    this.columns = this.names.map((name) =>
      createColumn(declaration.fields[name], { label: `${declaration.name}.${name}`, rows, memory, generations }),
    );
    this.store = Object.fromEntries(
      this.columns.flatMap(({ numbers, flags, references }, index) => {
        const direct = numbers ?? flags ?? references;
        return direct ? [[this.names[index], direct]] : [];
      }),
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

  /** Gives a row these values, and leaves the rest. */
  assign(row: number, values: Readonly<Record<string, unknown>>): void {
    for (const [index, name] of this.names.entries()) {
      if (Object.hasOwn(values, name)) this.columns[index].set(row, values[name]);
    }
  }

  #createRecord(row: number): LiveRecord {
    const record = new LiveRecord(this.names, this.columns, row);
    this.#records[row] = record;
    return record;
  }
}
