/** Functions that are called together, in the order of their adding. */
export class Listeners<Arguments extends readonly unknown[]> {
  readonly #all = new Set<(...given: Arguments) => void>();

  /** Returns the way to take the listener off again. */
  add(listener: (...given: Arguments) => void): () => void {
    this.#all.add(listener);
    return () => this.#all.delete(listener);
  }

  call(...given: Arguments): void {
    for (const listener of this.#all) listener(...given);
  }

  clear(): void {
    this.#all.clear();
  }
}
