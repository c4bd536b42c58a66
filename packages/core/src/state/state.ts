import { SeededDice } from '../dice.ts';
import type { Component, Declaration } from './declarations.ts';
import { Entities } from './entities.ts';
import { type Members, Membership } from './membership.ts';
import { RESOURCE_ROW, Table } from './table.ts';

/** How a game stands. `over` is an end that is neither a win nor a loss, as in a game played for score. */
export type Status = 'playing' | 'won' | 'lost' | 'over';

interface ComponentTable {
  readonly table: Table;
  readonly members: Members;
}

/** Everything that decides a world's future, and nothing else. A snapshot is this as plain data. */
export class State {
  tick = 0;
  status: Status = 'playing';
  reason = '';
  readonly dice: SeededDice;
  readonly entities: Entities;
  readonly membership: Membership;
  readonly components = new Map<Component, ComponentTable>();
  readonly resources = new Map<Declaration, Table>();

  constructor(declarations: readonly Declaration[], capacity: number, seed: number) {
    this.dice = new SeededDice(seed);
    this.entities = new Entities(capacity);
    this.membership = new Membership(capacity, (component) => this.component(component).members);
    for (const declaration of declarations) {
      const table = new Table(declaration, this.entities);
      if (declaration.kind === 'component') {
        this.components.set(declaration, { table, members: this.membership.track(declaration) });
      } else {
        table.initialize(RESOURCE_ROW);
        this.resources.set(declaration, table);
      }
    }
  }

  component(component: Component): ComponentTable {
    return this.components.get(component) ?? refuseUndeclared(component);
  }

  resource(resource: Declaration): Table {
    return this.resources.get(resource) ?? refuseUndeclared(resource);
  }
}

function refuseUndeclared({ kind, name }: Declaration): never {
  throw new TypeError(
    `The ${kind} ${name} is not part of this game. List it under "uses" in defineGame or in a system.`,
  );
}
