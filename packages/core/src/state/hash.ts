import type { Json } from './json.ts';

/** Marks each value's type, so that no two different states feed the same words. */
const TAG = { null: 1, false: 2, true: 3, integer: 4, float: 5, string: 6, array: 7, object: 8 };

/**
 * A 64-bit hash of plain data, as 16 hex digits. It covers values in sorted key order, so it survives a JSON
 * file. It tells runs apart and is no defence against forgery. Every save holds one of its state, so it cannot change.
 */
export function hashJson(value: Json): string {
  const hasher = new Hasher();
  hasher.value(value);
  return hasher.digest();
}

class Hasher {
  readonly #float = new DataView(new ArrayBuffer(8));
  #low = 0x6a09e667;
  #high = 0x3c6ef372;

  value(value: Json): void {
    if (typeof value === 'number') this.#number(value);
    else if (typeof value === 'string') this.#string(value);
    else if (typeof value === 'boolean') this.#word(value ? TAG.true : TAG.false);
    else if (value === null) this.#word(TAG.null);
    else if (isList(value)) {
      this.#word(TAG.array);
      this.#word(value.length);
      for (const member of value) this.value(member);
    } else {
      const keys = Object.keys(value).sort();
      this.#word(TAG.object);
      this.#word(keys.length);
      for (const key of keys) {
        this.#string(key);
        this.value(value[key]);
      }
    }
  }

  digest(): string {
    this.#word(this.#low);
    this.#word(this.#high);
    return [this.#high, this.#low].map((half) => (half >>> 0).toString(16).padStart(8, '0')).join('');
  }

  #number(value: number): void {
    if ((value | 0) === value) {
      this.#word(TAG.integer);
      this.#word(value | 0);
    } else {
      this.#float.setFloat64(0, value);
      this.#word(TAG.float);
      this.#word(this.#float.getInt32(0));
      this.#word(this.#float.getInt32(4));
    }
  }

  #string(text: string): void {
    this.#word(TAG.string);
    this.#word(text.length);
    for (let at = 0; at < text.length; at++) this.#word(text.charCodeAt(at));
  }

  #word(word: number): void {
    const low = Math.imul(this.#low ^ word, 0x85ebca6b);
    const high = Math.imul(this.#high + word, 0xc2b2ae35);
    this.#low = low ^ (low >>> 15);
    this.#high = high ^ (high >>> 13);
  }
}

function isList(value: Json): value is readonly Json[] {
  return Array.isArray(value);
}
