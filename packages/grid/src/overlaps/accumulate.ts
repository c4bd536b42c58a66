/** The middle step of a counting sort: turns the first so many counts into where each one's run ends. */
export function accumulate(counts: Int32Array, length: number): void {
  for (let i = 0, total = 0; i < length; i++) {
    total = (total + counts[i]) | 0;
    counts[i] = total;
  }
}
