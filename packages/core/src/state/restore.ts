import { InputError } from '../errors.ts';
import type { Column } from './columns.ts';
import type { Entity } from './entities.ts';
import type { SavedComponent, Snapshot } from './snapshot.ts';
import type { State } from './state.ts';
import { RESOURCE_ROW, type Table } from './table.ts';

const NOBODY: SavedComponent = { entities: [], fields: {} };

/** Makes a state equal to a snapshot; fields that it lacks take their defaults. One that does not fit changes nothing. */
export function restoreSnapshot(state: State, snapshot: Snapshot): void {
  checkSnapshot(state, snapshot);
  state.tick = snapshot.tick;
  state.status = snapshot.status;
  state.reason = snapshot.reason;
  state.dice.words.set(snapshot.dice);
  state.entities.restore(snapshot.entities);

  for (const [component, { table, members }] of state.components) {
    const { entities, fields } = snapshot.components[component.name] ?? NOBODY;
    const kept = new Set(entities);
    for (const entity of state.membership.query([component])) {
      if (!kept.has(entity)) state.membership.remove(entity, component);
    }
    for (const entity of entities) if (!members.has(entity)) state.membership.add(entity, component);
    table.columns.forEach((column, index) => {
      const values = fields[table.names[index]];
      entities.forEach((entity, at) => void (values ? column.load(entity, values[at]) : column.reset(entity)));
    });
  }
  for (const [{ name }, table] of state.resources) {
    table.columns.forEach((column, index) => {
      const value = snapshot.resources[name]?.[table.names[index]];
      if (value === undefined) column.reset(RESOURCE_ROW);
      else column.load(RESOURCE_ROW, value);
    });
  }
}

function checkSnapshot(state: State, snapshot: Snapshot): void {
  checkAscending('The list of entities', snapshot.entities);
  const highest = snapshot.entities.at(-1) ?? 0;
  if (highest > state.entities.capacity) {
    refuse(`It holds entity ${highest}, but these settings allow ${state.entities.capacity} entities.`);
  }
  const living = new Set(snapshot.entities);
  const componentTables = Array.from(state.components.values(), ({ table }) => table);

  for (const [name, { entities, fields }] of Object.entries(snapshot.components)) {
    const table = findTable(componentTables, name);
    checkAscending(`The list of entities with ${name}`, entities);
    for (const entity of entities) if (!living.has(entity)) refuse(`Entity ${entity} has ${name} but is not alive.`);
    for (const [field, values] of Object.entries(fields)) {
      if (values.length !== entities.length) {
        refuse(`${name}.${field} has ${values.length} values for ${entities.length} entities.`);
      }
      checkValues(table, field, values);
    }
  }
  for (const [name, fields] of Object.entries(snapshot.resources)) {
    const table = findTable([...state.resources.values()], name);
    for (const [field, value] of Object.entries(fields)) checkValues(table, field, [value]);
  }
}

function checkAscending(what: string, entities: readonly Entity[]): void {
  if (!entities.every((entity, at) => Number.isInteger(entity) && entity > (entities[at - 1] ?? 0))) {
    refuse(`${what} must be whole numbers that ascend from 1.`);
  }
}

function findTable(tables: readonly Table[], name: string): Table {
  return tables.find(({ declaration }) => declaration.name === name) ?? refuseUnknown(name);
}

function checkValues(table: Table, field: string, values: readonly unknown[]): void {
  const label = `${table.declaration.name}.${field}`;
  const column: Column = table.columns[table.names.indexOf(field)] ?? refuseUnknown(label);
  for (const value of values) if (!column.accepts(value)) refuse(`${label} must be ${column.expected}.`);
}

function refuseUnknown(label: string): never {
  return refuse(`It holds ${label}, which these rules do not declare and their "migrate" hook did not convert.`);
}

function refuse(problem: string): never {
  throw new InputError(`The saved state does not fit this game. ${problem}`);
}
