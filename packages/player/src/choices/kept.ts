import { type Signal, signal } from '@preact/signals';
import type { LocalRecord } from '../storage/local.ts';

/** A record in localStorage, as a signal. */
export class Kept<Value extends object> {
  readonly #record: LocalRecord<Value>;
  readonly #value: Signal<Value>;
  readonly #onUnsaved: () => void;

  constructor(record: LocalRecord<Value>, onUnsaved: () => void) {
    this.#record = record;
    this.#value = signal(record.read());
    this.#onUnsaved = onUnsaved;
  }

  get value(): Value {
    return this.#value.value;
  }

  /** `change` gets what is stored now, so build on that: another tab may have written since `value` was read. */
  update(change: (latest: Value) => Partial<Value>): void {
    const wasKept = this.#record.update(change);
    this.reload();
    if (!wasKept) this.#onUnsaved();
  }

  reload(): void {
    this.#value.value = this.#record.read();
  }
}
