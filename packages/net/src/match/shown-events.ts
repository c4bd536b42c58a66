import type { EventType } from '@tickloom/core';

interface Shown {
  readonly type: EventType;
  readonly payload: object;
  readonly tick: number;
  /** The payload of an event that was hidden as a corrected form of this one. */
  takenFor?: object;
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
    const fresh: object[] = [];
    const unmatched: object[] = [];
    for (const payload of payloads) {
      const at = this.#undone.findIndex(
        (shown) => shown.type === type && Math.abs(shown.tick - tick) <= this.#drift && isAlike(shown.payload, payload),
      );
      const [same] = at < 0 ? [] : this.#undone.splice(at, 1);
      if (!same) unmatched.push(payload);
      // It had only moved to another tick, so the event that was taken for it was a new one after all.
      else if (same.takenFor && same.tick !== tick) fresh.push(same.takenFor);
    }
    for (const payload of unmatched) {
      const similar = this.#undone.find((shown) => shown.type === type && shown.tick === tick && !shown.takenFor);
      if (similar) similar.takenFor = payload;
      else fresh.push(payload);
    }
    return fresh;
  }
}

function isAlike(a: unknown, b: unknown): boolean {
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) return a === b;
  const [first, second] = [Object.values(a), Object.values(b)];
  return a === b || (first.length === second.length && first.every((value, at) => isAlike(value, second[at])));
}
