import { defineResource, type Entity, field, Position, type World } from '@tickloom/core';
import { Thing } from './components.ts';
import { Happened, type Happening, type Outcome } from './events.ts';
import type { Kind } from './kinds.ts';

const KEPT_ENTRIES = 8;

/** A run of like happenings, with their amounts added up. */
export interface Entry extends Happening {
  readonly times: number;
}

/** The log, newest first. It holds facts and no words, so rewording it changes no hash. */
export const Journal = defineResource('Journal', { entries: field.json<readonly Entry[]>([]) });

/** Logs and announces an outcome at a thing's cell. It is about that thing unless `kind` names another. */
export function report(
  world: World,
  outcome: Outcome,
  thing: Entity,
  { kind = world.get(thing, Thing).kind, amount = 0 }: { readonly kind?: Kind; readonly amount?: number } = {},
): void {
  const journal = world.resource(Journal);
  const last = journal.entries.at(0);
  journal.entries =
    last?.outcome === outcome && last.kind === kind
      ? [{ ...last, amount: last.amount + amount, times: last.times + 1 }, ...journal.entries.slice(1)]
      : [{ outcome, kind, amount, times: 1 }, ...journal.entries].slice(0, KEPT_ENTRIES);
  world.emit(Happened, { outcome, kind, amount, ...world.get(thing, Position) });
}
