import type { Json } from '../state/json.ts';

/** The kind of content that users may bring to a game, such as their own maze. It travels inside recordings. */
export interface Content<Value = unknown> {
  /** Checks data that may come from any file, and throws an error that names what is wrong with it. */
  parse(data: Json): Value;
}

/** Declares a game's content, which its rules then read with `world.content(content)`. */
export function defineContent<Value>(parse: (data: Json) => Value): Content<Value> {
  return { parse };
}
