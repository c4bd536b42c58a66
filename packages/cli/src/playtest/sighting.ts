import type { Fault } from '@tickloom/core/host';
import type { Hold } from './holds.ts';
import type { Assignment } from './plan.ts';

/** A fault, and the play that led to it. */
export interface Sighting extends Assignment {
  readonly fault: Fault;
  readonly holds: readonly Hold[];
}

/** Equal for faults that have one cause, whatever tick, entity and values they were seen with. */
export function causeOf({ kind, part, detail, stack }: Fault): string {
  if (kind === 'invariant') return `${kind} ${detail}`;
  if (kind === 'nan') return `${kind} ${detail.split(' ')[0]}`;
  if (kind !== 'throw') return `${kind} ${part}`;
  const thrownAt = stack?.match(/^\s+at .*/m)?.[0];
  return `${kind} ${part} ${thrownAt ?? detail.replace(/\d+/g, '')}`;
}

/** Orders sightings by how soon their fault came. It has no ties, so the first is the same however work was split. */
export function bySoonest(a: Sighting, b: Sighting): number {
  return a.fault.tick - b.fault.tick || a.seed - b.seed || a.variant - b.variant;
}
