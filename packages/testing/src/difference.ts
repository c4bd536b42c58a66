import type { Json, Snapshot } from '@tickloom/core';
import { findDifference } from '@tickloom/core/host';

/** Names the first field in which two states differ, with both values. `times` says when each state was. */
export function describeDifference(
  first: Snapshot,
  second: Snapshot,
  times: readonly [string, string] = ['the first time', 'the second'],
): string | undefined {
  const found = findDifference(first, second);
  return found && `${found.field} was ${show(found.first)} ${times[0]} and ${show(found.second)} ${times[1]}`;
}

/** `next`, holding the columns of `previous` wherever they are equal, so that a long trace stays small. */
export function sharingColumns(previous: Snapshot, next: Snapshot): Snapshot {
  const reuse = <Value extends Json>(old: Value | undefined, fresh: Value): Value =>
    old && JSON.stringify(old) === JSON.stringify(fresh) ? old : fresh;
  const components = Object.entries(next.components).map(([name, { entities, fields }]) => {
    const old = previous.components[name];
    const columns = Object.entries(fields).map(([field, values]) => [field, reuse(old?.fields[field], values)]);
    return [name, reuse(old, { entities: reuse(old?.entities, entities), fields: Object.fromEntries(columns) })];
  });
  return { ...next, entities: reuse(previous.entities, next.entities), components: Object.fromEntries(components) };
}

function show(value: Json): string {
  return JSON.stringify(value).replace(/^(.{80}).+/, '$1...');
}
