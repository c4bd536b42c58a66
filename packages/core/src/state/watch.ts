import type { Entity } from './entities.ts';
import type { EntityList } from './membership.ts';

/** Tells an index which entities to look at again, so that it can serve many calls within one system. */
export interface Watch {
  /**
   * The entities that have gained, lost or changed a watched component since the last call, perhaps more than once. It
   * is undefined if any may have: at the first call in a system, and once the system has taken one of their stores.
   */
  changed(): EntityList | undefined;
  /** Runs code that takes stores, but changes nothing in them that the index depends on. */
  ignoring(work: () => void): void;
}

/** Counts the stretches in which rules run without a break: each system is one. */
export class Stretches {
  present = 0;
}

/** What is known of the writes to one table. Those through a store cannot be seen, only that it was taken. */
export class Edits {
  readonly watches: TableWatch[] = [];
  /** The latest stretch in which the store was taken. */
  lentIn = -1;

  note(entity: Entity): void {
    for (const watch of this.watches) watch.note(entity);
  }
}

export class TableWatch implements Watch {
  readonly #stretches: Stretches;
  readonly #tables: readonly Edits[];
  #askedIn = -1;
  #changed: Entity[] = [];

  constructor(stretches: Stretches, tables: readonly Edits[]) {
    this.#stretches = stretches;
    this.#tables = tables;
    for (const edits of tables) edits.watches.push(this);
  }

  note(entity: Entity): void {
    if (this.#askedIn === this.#stretches.present) this.#changed.push(entity);
  }

  changed(): EntityList | undefined {
    const { present } = this.#stretches;
    const isKnown = this.#askedIn === present && this.#tables.every(({ lentIn }) => lentIn !== present);
    const changed = this.#changed;
    this.#changed = [];
    this.#askedIn = present;
    return isKnown ? changed : undefined;
  }

  ignoring(work: () => void): void {
    const before = this.#tables.map(({ lentIn }) => lentIn);
    work();
    for (const [at, edits] of this.#tables.entries()) edits.lentIn = before[at];
  }
}
