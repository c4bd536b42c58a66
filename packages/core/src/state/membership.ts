import { addComponent, addEntity, createWorld, observe, onAdd, onRemove, removeComponent } from 'bitecs';
import type { Component, Term } from './declarations.ts';
import type { Entity } from './entities.ts';

/** Entities in ascending order. The list never changes once it is handed out. */
export type EntityList = readonly Entity[];

/** The entities that have one component, a bit each. */
export class Members {
  readonly words: Uint32Array;
  /** Counts changes, and is never wound back. */
  changes = 0;

  constructor(capacity: number) {
    this.words = new Uint32Array((capacity >>> 5) + 1);
  }

  has(entity: Entity): boolean {
    return (this.words[entity >>> 5] & (1 << entity)) !== 0;
  }

  set(entity: Entity, isMember: boolean): void {
    if (isMember) this.words[entity >>> 5] |= 1 << entity;
    else this.words[entity >>> 5] &= ~(1 << entity);
    this.changes++;
  }
}

/** A query's latest answer, in a tree with one branch for each further term. */
interface Query {
  readonly required: readonly Members[];
  readonly excluded: readonly Members[];
  readonly narrower: Map<Component, Query>;
  readonly narrowerWithout: Map<Component, Query>;
  changes: number;
  answer: EntityList;
}

/**
 * Tracks which entities have which components, on bitecs.
 *
 * The order of bitecs's own queries and of its id reuse depend on history, which a save cannot hold. So its entities
 * serve as slots, added in order and never removed, and its observers feed bitsets that answer in ascending order.
 */
export class Membership {
  readonly #ecs = createWorld();
  readonly #capacity: number;
  readonly #membersOf: (component: Component) => Members;
  readonly #root = createQuery([], []);
  #slots = 0;

  constructor(capacity: number, membersOf: (component: Component) => Members) {
    this.#capacity = capacity;
    this.#membersOf = membersOf;
  }

  track(component: Component): Members {
    const members = new Members(this.#capacity);
    // One component an observer: bitecs misses additions to queries that have a Not term.
    observe(this.#ecs, onAdd(component), (entity) => members.set(entity, true));
    observe(this.#ecs, onRemove(component), (entity) => members.set(entity, false));
    return members;
  }

  add(entity: Entity, component: Component): void {
    while (this.#slots < entity) this.#slots = addEntity(this.#ecs);
    addComponent(this.#ecs, entity, component);
  }

  remove(entity: Entity, component: Component): void {
    if (this.#membersOf(component).has(entity)) removeComponent(this.#ecs, entity, component);
  }

  query(terms: readonly Term[]): EntityList {
    let query = this.#root;
    for (const term of terms) query = this.#narrow(query, term);
    if (query.required.length === 0) throw new TypeError('A query needs at least one component to look for.');

    let changes = 0;
    for (const members of query.required) changes += members.changes;
    for (const members of query.excluded) changes += members.changes;
    if (changes !== query.changes) {
      query.changes = changes;
      query.answer = this.#answer(query);
    }
    return query.answer;
  }

  #narrow(query: Query, term: Term): Query {
    const isRequired = term.kind === 'component';
    const component = isRequired ? term : term.component;
    const branches = isRequired ? query.narrower : query.narrowerWithout;
    let branch = branches.get(component);
    if (!branch) {
      const members = this.#membersOf(component);
      branch = isRequired
        ? createQuery([...query.required, members], query.excluded)
        : createQuery(query.required, [...query.excluded, members]);
      branches.set(component, branch);
    }
    return branch;
  }

  #answer({ required, excluded }: Query): EntityList {
    const found: Entity[] = [];
    for (let index = 0; index <= this.#slots >>> 5; index++) {
      let word = -1;
      for (const members of required) word &= members.words[index];
      for (const members of excluded) word &= ~members.words[index];
      for (; word !== 0; word &= word - 1) found.push(index * 32 + 31 - Math.clz32(word & -word));
    }
    return found;
  }
}

function createQuery(required: readonly Members[], excluded: readonly Members[]): Query {
  return { required, excluded, narrower: new Map(), narrowerWithout: new Map(), changes: -1, answer: [] };
}
