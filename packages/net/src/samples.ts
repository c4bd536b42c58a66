const KEPT = 8;

/** The latest few measurements of something that jitters. */
export class Samples {
  #latest: number[] = [];
  #sorted: number[] = [];

  add(value: number): void {
    this.#latest = [...this.#latest.slice(1 - KEPT), value];
    this.#sorted = [...this.#latest].sort((a, b) => a - b);
  }

  /** The value that a share of them, from 0 to 1, do not exceed. */
  quantile(share: number): number | undefined {
    return this.#sorted.at(Math.round((this.#sorted.length - 1) * share));
  }
}
