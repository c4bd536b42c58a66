/** Unique among tabs and visits. `crypto.randomUUID` is missing from pages that are not served securely. */
export function randomId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join('-');
}
