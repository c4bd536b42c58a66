import type { Json, Snapshot } from '@tickloom/core';

/** Names the first field in which two states differ, with both values. `times` says when each state was. */
export function describeDifference(
  first: Snapshot,
  second: Snapshot,
  times: readonly [string, string] = ['the first time', 'the second'],
): string | undefined {
  const versus = (what: string, a: Json, b: Json): string =>
    `${what} was ${show(a)} ${times[0]} and ${show(b)} ${times[1]}`;
  for (const name of keysOf(first.components, second.components)) {
    const [a, b] = [first.components[name], second.components[name]];
    if (!isEqual(a?.entities, b?.entities))
      return versus(`the set of entities with ${name}`, a?.entities ?? [], b?.entities ?? []);
    for (const field of keysOf(a.fields, b.fields)) {
      const at = a.fields[field].findIndex((value, index) => !isEqual(value, b.fields[field][index]));
      if (at >= 0)
        return versus(`${name}.${field} of entity ${a.entities[at]}`, a.fields[field][at], b.fields[field][at]);
    }
  }
  for (const [name, fields] of Object.entries(first.resources)) {
    const others = second.resources[name];
    const field = Object.keys(fields).find((key) => !isEqual(fields[key], others[key]));
    if (field) return versus(`${name}.${field}`, fields[field], others[field]);
  }
  const key = (['entities', 'status', 'reason', 'tick', 'dice'] as const).find((k) => !isEqual(first[k], second[k]));
  return key && versus(`the world's ${key}`, first[key], second[key]);
}

/** `next`, holding the columns of `previous` wherever they are equal, so that a long trace stays small. */
export function sharingColumns(previous: Snapshot, next: Snapshot): Snapshot {
  const reuse = <Value extends Json>(old: Value | undefined, fresh: Value): Value =>
    old && isEqual(old, fresh) ? old : fresh;
  const components = Object.entries(next.components).map(([name, { entities, fields }]) => {
    const old = previous.components[name];
    const columns = Object.entries(fields).map(([field, values]) => [field, reuse(old?.fields[field], values)]);
    return [name, reuse(old, { entities: reuse(old?.entities, entities), fields: Object.fromEntries(columns) })];
  });
  return { ...next, entities: reuse(previous.entities, next.entities), components: Object.fromEntries(components) };
}

function isEqual(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a) && Array.isArray(b))
    return a.length === b.length && a.every((member, at) => isEqual(member, b[at]));
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) return false;
  return isEqual(Object.entries(a), Object.entries(b));
}

function keysOf(a: object, b: object): string[] {
  return Object.keys({ ...a, ...b }).sort();
}

function show(value: Json): string {
  return JSON.stringify(value).replace(/^(.{80}).+/, '$1...');
}
