import * as v from 'valibot';

/**
 * A small record in localStorage. Its schema gives each field a fallback and keeps unknown fields, so a damaged or
 * newer record loses no more than it must. Where storage is blocked or full, changes last for the visit.
 */
export class LocalRecord<Value extends object> {
  readonly #key: string;
  readonly #schema: v.GenericSchema<unknown, Value>;
  #unsaved: Partial<Value> = {};

  constructor(key: string, schema: v.GenericSchema<unknown, Value>) {
    this.#key = `tickloom/${key}`;
    this.#schema = schema;
  }

  /** What is stored now, which another tab may have written. */
  read(): Value {
    return { ...this.#stored(), ...this.#unsaved };
  }

  /** Applies changes to what is stored now. Returns whether they were kept. */
  update(change: (latest: Value) => Partial<Value>): boolean {
    const latest = this.read();
    this.#unsaved = { ...this.#unsaved, ...change(latest) };
    try {
      localStorage.setItem(this.#key, JSON.stringify({ ...latest, ...this.#unsaved }));
      this.#unsaved = {};
      return true;
    } catch {
      return false;
    }
  }

  #stored(): Value {
    try {
      return v.parse(this.#schema, JSON.parse(localStorage.getItem(this.#key) ?? '{}'));
    } catch {
      return v.parse(this.#schema, {});
    }
  }
}
