import type { EventType } from '@tickloom/core';

interface Shown {
  readonly type: EventType;
  readonly payload: object;
  readonly tick: number;
}

/**
 * Keeps an event from being shown again when its tick is run again. An event is the same as one that a rollback undid
 * if it has the same payload within a few ticks, or else if it is of the same type in the same tick.
 */
export class ShownEvents {
  readonly #drift: number;
  #standing: Shown[] = [];
  #undone: Shown[] = [];

  /** `drift` is how many ticks a correction may move an event. */
  constructor(drift: number) {
    this.#drift = drift;
  }

  /** Notes a rollback to a tick. */
  undoAfter(tick: number): void {
    for (const shown of this.#standing) if (shown.tick > tick) this.#undone.push(shown);
    this.#standing = [];
  }

  /** Forgets what can no longer happen again, once the simulation stands at or after a confirmed tick. */
  settle(confirmed: number): void {
    if (this.#standing.length > 0) this.#standing = this.#standing.filter(({ tick }) => tick > confirmed);
    if (this.#undone.length > 0) this.#undone = this.#undone.filter(({ tick }) => tick + this.#drift > confirmed);
  }

  /** Returns those of a tick's events that are new. */
  select(tick: number, type: EventType, payloads: readonly object[]): object[] {
    for (const payload of payloads) this.#standing.push({ type, payload, tick });
    const isNear = (shown: Shown): boolean => shown.type === type && Math.abs(shown.tick - tick) <= this.#drift;
    return payloads
      .filter((payload) => !this.#redo((shown) => isNear(shown) && isAlike(shown.payload, payload)))
      .filter(() => !this.#redo((shown) => shown.type === type && shown.tick === tick));
  }

  #redo(matches: (shown: Shown) => boolean): boolean {
    const index = this.#undone.findIndex(matches);
    if (index >= 0) this.#undone.splice(index, 1);
    return index >= 0;
  }
}

function isAlike(a: unknown, b: unknown): boolean {
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) return a === b;
  const [first, second] = [Object.values(a), Object.values(b)];
  return a === b || (first.length === second.length && first.every((value, at) => isAlike(value, second[at])));
}
