import * as v from 'valibot';

/**
 * A small record in localStorage. Its schema gives each field a fallback and keeps unknown fields, so a damaged or
 * newer record loses no more than it must. Where storage is blocked or full, changes last for the visit.
 */
export class LocalRecord<Value extends object> {
  readonly #key: string;
  readonly #schema: v.GenericSchema<unknown, Value>;
  #unsaved: Partial<Value> = {};
  #value: Value;

  constructor(key: string, schema: v.GenericSchema<unknown, Value>) {
    this.#key = `tickloom/${key}`;
    this.#schema = schema;
    this.#value = this.#read();
  }

  get value(): Value {
    return this.#value;
  }

  /** Applies changes to what is stored now, which another tab may have written. Returns whether they were kept. */
  update(change: (latest: Value) => Partial<Value>): boolean {
    const latest = { ...this.#read(), ...this.#unsaved };
    this.#unsaved = { ...this.#unsaved, ...change(latest) };
    this.#value = { ...latest, ...this.#unsaved };
    try {
      localStorage.setItem(this.#key, JSON.stringify(this.#value));
      this.#unsaved = {};
      return true;
    } catch {
      return false;
    }
  }

  #read(): Value {
    try {
      return v.parse(this.#schema, JSON.parse(localStorage.getItem(this.#key) ?? '{}'));
    } catch {
      return v.parse(this.#schema, {});
    }
  }
}
