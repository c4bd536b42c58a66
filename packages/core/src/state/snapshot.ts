import type { Entity } from './entities.ts';
import type { Json } from './json.ts';
import type { State, Status } from './state.ts';
import { RESOURCE_ROW, type Table } from './table.ts';

/** The entities that have one component, ascending, and each field's values in the same order. */
export type SavedComponent = {
  readonly entities: readonly Entity[];
  readonly fields: Readonly<Record<string, readonly Json[]>>;
};

/** A world's whole state as plain data, by component and field name. */
export type Snapshot = {
  readonly tick: number;
  readonly status: Status;
  /** Why the game ended, or empty. */
  readonly reason: string;
  readonly dice: readonly number[];
  /** The living entities, ascending. */
  readonly entities: readonly Entity[];
  /** Components that no entity has are left out. */
  readonly components: Readonly<Record<string, SavedComponent>>;
  readonly resources: Readonly<Record<string, Readonly<Record<string, Json>>>>;
};

export function takeSnapshot(state: State): Snapshot {
  const components: Record<string, SavedComponent> = {};
  for (const [component, { table }] of state.components) {
    const entities = [...state.queries.select([component]).query.take()];
    if (entities.length === 0) continue;
    const fields = byField(table, (column) => entities.map((entity) => column.save(entity)));
    components[component.name] = { entities, fields };
  }
  const resources: Record<string, Record<string, Json>> = {};
  for (const [{ name }, table] of state.resources)
    resources[name] = byField(table, (column) => column.save(RESOURCE_ROW));

  const { tick, status, reason } = state;
  return {
    tick,
    status,
    reason,
    dice: [...state.dice.words],
    entities: state.entities.living(),
    components,
    resources,
  };
}

function byField<Saved>(table: Table, save: (column: Table['columns'][number]) => Saved): Record<string, Saved> {
  return Object.fromEntries(table.columns.map((column, index) => [table.names[index], save(column)]));
}
