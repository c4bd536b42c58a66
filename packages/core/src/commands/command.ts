import type { EntitiesField, Field, ValueOf } from '../state/fields.ts';
import { savedDefaultOf } from '../state/fields.ts';
import type { Json } from '../state/json.ts';

/** The arguments of a command, by name. */
export type CommandSchema = Readonly<Record<string, Field | EntitiesField>>;

/** A command's arguments, as systems read them and senders give them. */
export type CommandValues<Fields extends CommandSchema> = { readonly [Name in keyof Fields]: ValueOf<Fields[Name]> };

/** One order from a player. It is plain data, and is the same in a recording, a challenge and on the wire. */
export type Command = { readonly name: string; readonly values: Readonly<Record<string, Json>> };

/** A kind of one-off input with arguments, such as "build this there". */
export interface CommandType<Fields extends CommandSchema = CommandSchema> {
  /** Names it in recordings, so it must be unique in a game. */
  readonly name: string;
  readonly fields: Fields;
  /** A command to send. The arguments that are left out take their defaults. */
  with(values?: Partial<CommandValues<Fields>>): Command;
}

/** What one player can send in one tick. */
export const COMMAND_LIMITS = {
  commands: 16,
  /** In one `field.entities()`. */
  entities: 256,
  /** Of all of the tick's commands as JSON. Each entity counts as 16. */
  characters: 8192,
} as const;

/** Declares a command. List it under `commands` in a game's or a kit's `input`, and read it with `world.commands`. */
export function defineCommand(name: string): CommandType<Record<never, never>>;
export function defineCommand<Fields extends CommandSchema>(name: string, fields: Fields): CommandType<Fields>;
export function defineCommand(name: string, fields: CommandSchema = {}): CommandType {
  if (Object.hasOwn(fields, 'player')) {
    throw new TypeError(`The command "${name}" cannot have a field named "player", which says who sent it.`);
  }
  // The copy drops what is undefined, and pins down a live record or a list that the sender goes on changing.
  return { name, fields, with: (values = {}) => ({ name, values: JSON.parse(JSON.stringify(values, keepNonFinite)) }) };
}

/** JSON would turn NaN into null, and the error would then not say what was wrong. */
function keepNonFinite(_: string, value: unknown): unknown {
  return typeof value === 'number' && !Number.isFinite(value) ? String(value) : value;
}

export function kindOf(declared: CommandSchema[string]): string {
  return typeof declared === 'object' ? declared.kind : typeof declared;
}

export function defaultOf(declared: CommandSchema[string]): Json {
  return typeof declared === 'object' && declared.kind === 'entities' ? [] : savedDefaultOf(declared);
}

/** Whether any of these commands can name an entity. */
export function namesEntities(types: readonly CommandType[] = []): boolean {
  return types.some(({ fields }) => Object.values(fields).some((declared) => kindOf(declared).startsWith('entit')));
}
