import type { Entities, Entity } from './entities.ts';
import {
  type EnumField,
  type Field,
  field,
  type GridField,
  type NumberArrays,
  type NumberField,
  type References,
} from './fields.ts';
import { gridColumn } from './grid-column.ts';
import { frozenCopy, isJson, type Json } from './json.ts';

/** One field's values for every row of a table, and their form in a snapshot. */
export interface Column {
  /** Set for number fields, which systems may reach directly. */
  readonly numbers?: NumberArrays[keyof NumberArrays];
  /** Set for entity fields, likewise. */
  readonly references?: References;
  /** What `accepts` looks for, to complete "It must be ...". */
  readonly expected: string;
  get(row: number): unknown;
  set(row: number, value: unknown): void;
  reset(row: number): void;
  save(row: number): Json;
  accepts(saved: unknown): boolean;
  /** Takes only what `accepts` has passed. */
  load(row: number, saved: Json): void;
}

interface ColumnContext {
  /** `Component.field`, for errors. */
  readonly label: string;
  readonly rows: number;
  readonly entities: Entities;
}

const NUMBER_ARRAYS = { f64: Float64Array, f32: Float32Array, i32: Int32Array, u8: Uint8Array };

export function createColumn(declared: Field | GridField, context: ColumnContext): Column {
  if (typeof declared === 'number') return numberColumn(field.number('f64', declared), context);
  if (typeof declared === 'boolean') return booleanColumn(declared, context);
  switch (declared.kind) {
    case 'number':
    case 'timer':
      return numberColumn(declared, context);
    case 'enum':
      return enumColumn(declared, context);
    case 'entity':
      return entityColumn(context);
    case 'json':
      return jsonColumn(declared.initial, context);
    case 'grid':
      return gridColumn(declared.options, context.label);
  }
}

function numberColumn({ type, initial }: NumberField, { label, rows }: ColumnContext): Column {
  const numbers = new NUMBER_ARRAYS[type](rows);
  const set = (row: number, value: number): void => {
    numbers[row] = value;
  };
  return {
    numbers,
    expected: 'a finite number',
    get: (row) => numbers[row],
    set,
    reset: (row) => set(row, initial),
    save(row): number {
      const value = numbers[row];
      if (!Number.isFinite(value)) {
        throw new RangeError(`${label}${row > 0 ? ` of entity ${row}` : ''} is ${value}, but state must be finite.`);
      }
      // Adding 0 turns -0, which JSON cannot hold, into 0.
      return value + 0;
    },
    accepts: Number.isFinite,
    load: set,
  };
}

function booleanColumn(initial: boolean, { rows }: ColumnContext): Column {
  const flags = new Uint8Array(rows);
  const get = (row: number): boolean => flags[row] === 1;
  const set = (row: number, value: boolean): void => {
    flags[row] = value ? 1 : 0;
  };
  const accepts = (saved: unknown): boolean => typeof saved === 'boolean';
  return { expected: 'true or false', get, set, reset: (row) => set(row, initial), save: get, accepts, load: set };
}

function enumColumn({ names }: EnumField, { label, rows }: ColumnContext): Column {
  const indices = new Uint16Array(rows);
  const expected = `one of ${names.join(', ')}`;
  const get = (row: number): string => names[indices[row]];
  const set = (row: number, name: string): void => {
    const index = names.indexOf(name);
    if (index < 0) throw new RangeError(`${label} must be ${expected}, not ${JSON.stringify(name)}.`);
    indices[row] = index;
  };
  const accepts = (saved: unknown): boolean => typeof saved === 'string' && names.includes(saved);
  return { expected, get, set, reset: (row) => set(row, names[0]), save: get, accepts, load: set };
}

function entityColumn({ rows, entities }: ColumnContext): Column {
  const references = new Float64Array(rows);
  const get = (row: number): Entity | undefined => entities.follow(references[row]);
  const set = (row: number, entity?: unknown): void => {
    references[row] = typeof entity === 'number' ? entities.refer(entity) : 0;
  };
  const accepts = (saved: unknown): boolean => saved === null || Number.isInteger(saved);
  return {
    references: { get, set },
    expected: 'an entity or null',
    get,
    set,
    reset: set,
    save: (row) => get(row) ?? null,
    accepts,
    load: set,
  };
}

function jsonColumn(declaredInitial: unknown, { label }: ColumnContext): Column {
  const expected = 'plain data: finite numbers, strings, booleans, null, and arrays and objects of those';
  const admit = (value: unknown): Json => {
    if (!isJson(value)) throw new TypeError(`${label} must be ${expected}.`);
    return frozenCopy(value);
  };
  const initial = admit(declaredInitial);
  const values = new Map<number, Json>();
  const get = (row: number): Json => values.get(row) ?? null;
  const set = (row: number, value: unknown): void => void values.set(row, admit(value));
  const reset = (row: number): void => void values.set(row, initial);
  return { expected, get, set, reset, save: get, accepts: isJson, load: set };
}
