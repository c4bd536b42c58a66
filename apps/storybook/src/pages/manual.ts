/** An option, a field, a method or an argument. */
export interface Row {
  readonly name: string;
  readonly type: string;
  readonly isOptional: boolean;
  /** Empty for what is not measured. */
  readonly unit: string;
  /** Empty if its doc comment states none. */
  readonly default: string;
  readonly meaning: string;
}

/** What the source says of one export. */
export interface Reference {
  readonly name: string;
  /** The package that exports it. */
  readonly from: string;
  readonly kind: 'function' | 'constant' | 'component' | 'type';
  /** How a function is called. */
  readonly call?: string;
  readonly summary: string;
  /** A function's options, a component's fields or a type's members. */
  readonly rows: readonly Row[];
}

/** A story as a program, cut where the values of its controls go. */
export interface Program {
  readonly head: string;
  readonly tail: string;
}

/** All that the pages take from the source. */
export interface Manual {
  /** By the export's name. */
  readonly references: Readonly<Record<string, Reference>>;
  /** By the story's id. */
  readonly programs: Readonly<Record<string, Program>>;
}
