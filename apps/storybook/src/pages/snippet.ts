import type { Program } from './manual.ts';

/** A story's program with the present values of its controls. */
export function snippetOf({ head, tail }: Program, args: object): string {
  const values = Object.entries(args).map(([name, value]) => `  ${name}: ${JSON.stringify(value)},\n`);
  return `${head}{\n${values.join('')}}${tail}`;
}
