/** Plain data that survives a JSON file unchanged. */
export type Json = null | boolean | number | string | readonly Json[] | { readonly [key: string]: Json };

/** Deeper than any game needs, and shallow enough that a hostile file cannot overflow the stack. */
const MAX_DEPTH = 32;

/** Whether a value would come back from a JSON file as it went in. */
export function isJson(value: unknown, depth = 0): value is Json {
  if (typeof value === 'number') return Number.isFinite(value);
  if (typeof value !== 'object') return typeof value === 'string' || typeof value === 'boolean';
  if (value === null) return true;
  const isPlain = Array.isArray(value) || Object.getPrototypeOf(value) === Object.prototype;
  return isPlain && depth < MAX_DEPTH && Object.values(value).every((member) => isJson(member, depth + 1));
}

/** A deeply frozen copy, so that neither its source nor its readers can change it. */
export function frozenCopy<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value), (_, member) => Object.freeze(member));
}
