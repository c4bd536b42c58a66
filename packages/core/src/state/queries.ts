import type { BitecsWorld } from './bitecs-world.ts';
import { type Component, isAnyOf, type Term } from './declarations.ts';
import { SortedQuery } from './sorted-query.ts';
import type { Table } from './table.ts';

/** What a list of terms asks for. */
export interface Selection {
  readonly query: SortedQuery;
  /** The tables of the components that every match has, in the order of the terms. */
  readonly tables: readonly Table[];
  /** False if the terms only exclude. */
  readonly isBounded: boolean;
}

/** A trie of the lists of terms seen so far, so that finding one again builds no key. */
class Node {
  selection: Selection | undefined;
  readonly #next = new Map<Component | string, Node>();
  #without: Node | undefined;

  /** Follows a term. One made by `without` or `anyOf` may be a new object each time, so its parts are the keys. */
  follow(term: Term): Node {
    if (term.kind === 'without') {
      this.#without ??= new Node();
      return this.#without.#step(term.component);
    }
    const known = this.#next.get(term);
    if (known) return known;
    if (!isAnyOf(term)) return this.#step(term);
    return term.alternatives.reduce((at, one) => at.#step(one), this.#step('anyOf')).#step('end');
  }

  #step(key: Component | string): Node {
    let next = this.#next.get(key);
    if (!next) {
      next = new Node();
      this.#next.set(key, next);
    }
    return next;
  }
}

/** One world's queries, each registered with bitecs when it is first asked. */
export class Queries {
  readonly #ecs: BitecsWorld;
  readonly #tableOf: (component: Component) => Table;
  readonly #root = new Node();

  constructor(ecs: BitecsWorld, tableOf: (component: Component) => Table) {
    this.#ecs = ecs;
    this.#tableOf = tableOf;
  }

  select(terms: readonly Term[]): Selection {
    let node = this.#root;
    for (let at = 0; at < terms.length; at++) node = node.follow(terms[at]);
    node.selection ??= this.#register(terms);
    return node.selection;
  }

  #register(terms: readonly Term[]): Selection {
    const storeOf = (component: Component): object => this.#tableOf(component).store;
    const tables: Table[] = [];
    const none: object[] = [];
    const any: object[][] = [];
    for (const term of terms) {
      if (term.kind === 'without') none.push(storeOf(term.component));
      else if (!isAnyOf(term)) tables.push(this.#tableOf(term));
      else any.push(term.alternatives.map(storeOf));
    }
    const query = new SortedQuery(this.#ecs.handle, { all: tables.map(({ store }) => store), none, any });
    return { query, tables, isBounded: tables.length + any.length > 0 };
  }
}
