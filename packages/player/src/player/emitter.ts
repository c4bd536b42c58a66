/** One kind of event, and those who listen for it. */
export class Emitter<Detail = void> {
  readonly #listeners = new Set<(detail: Detail) => void>();

  /** Returns a function that stops listening. */
  on(listener: (detail: Detail) => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  emit(detail: Detail): void {
    for (const listener of this.#listeners) listener(detail);
  }
}
