import type { Json } from '@tickloom/core';

/** One thing in a save that today's rules cannot take, and the part of a `migrate` that mends it. */
export interface Step {
  /** A sentence. */
  readonly problem: string;
  /** Lines of source. There are none if no migration would help. */
  readonly code: readonly string[];
  /** The name that the code needs from core. */
  readonly imports?: string;
}

/** The step that calls one of core's migrations on the save. `args` are source. */
export function calling(name: string, args: readonly string[], problem: string, comment?: string): Step {
  const call = `save = ${name}(save, ${args.join(', ')});`;
  return { problem, code: comment === undefined ? [call] : [`// ${comment}`, call], imports: name };
}

/** A value as source, with the quotes that the templates use. */
export function literal(value: Json): string {
  if (typeof value !== 'string') return JSON.stringify(value);
  return `'${JSON.stringify(value).slice(1, -1).replaceAll("'", "\\'")}'`;
}
