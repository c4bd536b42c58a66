import type { Grid, GridOptions } from '@tickloom/grid';
import type { Entity } from './entities.ts';
import { frozenCopy, type Json } from './json.ts';

/** The typed array behind each type of number. */
export interface NumberArrays {
  f64: Float64Array;
  f32: Float32Array;
  i32: Int32Array;
  u8: Uint8Array;
}

/** A field that holds a number. */
export interface NumberField<Type extends keyof NumberArrays = keyof NumberArrays> {
  readonly kind: 'number' | 'timer';
  readonly type: Type;
  readonly initial: number;
}

/** A field that holds one of a few names. */
export interface EnumField<Name extends string = string> {
  readonly kind: 'enum';
  readonly names: readonly Name[];
}

/** A field that refers to an entity. */
export interface EntityField {
  readonly kind: 'entity';
}

/** A field that holds immutable plain data. */
export interface JsonField<Value = unknown> {
  readonly kind: 'json';
  readonly initial: Value;
}

/** A field of a resource that holds a resizable grid. */
export interface GridField {
  readonly kind: 'grid';
  readonly options: GridOptions;
}

/** A field of a component. A bare number (stored as f64) or boolean declares a field with that default. */
export type Field = number | boolean | NumberField | EnumField | EntityField | JsonField;

/** The fields of a component or resource, by name. */
export type Schema = Readonly<Record<string, Field | GridField>>;

/** What a field reads as. */
export type ValueOf<Declared> = Declared extends number | NumberField
  ? number
  : Declared extends boolean
    ? boolean
    : Declared extends EnumField<infer Name>
      ? Name
      : Declared extends EntityField
        ? Entity | undefined
        : Declared extends JsonField<infer Value>
          ? Value
          : Grid;

/** A live record of a component's or resource's fields: writing a property writes the world. */
export type Values<Fields extends Schema> = { -readonly [Name in keyof Fields]: ValueOf<Fields[Name]> };

/** An entity field of every entity that has its component. */
export interface References {
  get(entity: Entity): Entity | undefined;
  set(entity: Entity, other: Entity | undefined): void;
}

/** A component's fields for hot loops: typed arrays by entity for numbers and booleans (0 or 1), and entity fields. */
export type Store<Fields extends Schema> = {
  readonly [Name in keyof Fields as Fields[Name] extends number | NumberField
    ? Name
    : never]: Fields[Name] extends NumberField<infer Type> ? NumberArrays[Type] : Float64Array;
} & { readonly [Name in keyof Fields as Fields[Name] extends boolean ? Name : never]: Uint8Array } & {
  readonly [Name in keyof Fields as Fields[Name] extends EntityField ? Name : never]: References;
};

/** Declares the fields that are more than a plain number or boolean. */
export const field = {
  /** A number in a smaller typed array, which rounds and wraps as that array does. */
  number: <Type extends keyof NumberArrays>(type: Type, initial = 0): NumberField<Type> => ({
    kind: 'number',
    type,
    initial,
  }),
  /** A number of ticks that the `timers` system counts down to 0. */
  timer: (initial = 0): NumberField<'i32'> => ({ kind: 'timer', type: 'i32', initial }),
  /** One of the names, at first the first. It is saved by name, so the list may grow or be reordered. */
  enum: <const Name extends string>(names: readonly [Name, ...Name[]]): EnumField<Name> => ({ kind: 'enum', names }),
  /** Another entity. It reads as undefined at first and once that entity is dead, even if its id is reused. */
  entity: (): EntityField => ({ kind: 'entity' }),
  /** Plain data, which is frozen and can only be replaced whole. */
  json: <Value>(initial: Value): JsonField<Value> => ({ kind: 'json', initial }),
  /** A grid, empty until `reset` gives it a size. Only resources hold grids. */
  grid: (options: GridOptions = {}): GridField => ({ kind: 'grid', options }),
};

/** A field's default, as a snapshot holds it. A grid has none. */
export function savedDefaultOf(declared: Field | GridField): Json {
  if (typeof declared !== 'object') return declared;
  if (declared.kind === 'enum') return declared.names[0];
  return 'initial' in declared ? frozenCopy(declared.initial) : null;
}
