/** A growing list of pairs of small whole numbers, which can put itself in order without comparing any two. */
export class PairList {
  /** Low, high, low, high... */
  #pairs = new Uint32Array(32);
  #spare = new Uint32Array(32);
  #starts = new Uint32Array(0);
  #length = 0;

  clear(): void {
    this.#length = 0;
  }

  add(a: number, b: number): void {
    if (this.#length === this.#pairs.length) this.#grow();
    this.#pairs[this.#length++] = Math.min(a, b);
    this.#pairs[this.#length++] = Math.max(a, b);
  }

  /** The pairs by low member and then high, given that all members are below `bound`. A view, not a copy. */
  sorted(bound: number): Uint32Array {
    if (this.#starts.length <= bound) this.#starts = new Uint32Array(2 * bound + 1);
    if (this.#length > 2) {
      this.#sortBy(1, bound);
      this.#sortBy(0, bound);
    }
    return this.#pairs.subarray(0, this.#length);
  }

  /** A counting sort, which keeps the order of pairs that tie. */
  #sortBy(member: 0 | 1, bound: number): void {
    const from = this.#pairs;
    const to = this.#spare;
    const length = this.#length;
    const starts = this.#starts.fill(0, 0, bound + 1);
    for (let i = member; i < length; i += 2) starts[from[i] + 1] += 2;
    for (let key = 1, total = 0; key <= bound; key++) {
      total += starts[key];
      starts[key] = total;
    }
    for (let i = 0; i < length; i += 2) {
      const key = from[i + member];
      const at = starts[key];
      starts[key] = at + 2;
      to[at] = from[i];
      to[at + 1] = from[i + 1];
    }
    this.#pairs = to;
    this.#spare = from;
  }

  #grow(): void {
    const grown = new Uint32Array(2 * this.#length);
    grown.set(this.#pairs);
    this.#pairs = grown;
    this.#spare = new Uint32Array(grown.length);
  }
}
