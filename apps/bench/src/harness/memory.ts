/** The megabytes of heap and typed arrays that are still reachable. */
export function liveMegabytes(): number {
  if (!globalThis.gc) throw new Error('Measuring memory needs "node --expose-gc".');
  // The second collection finishes freeing the buffers that the first found dead.
  globalThis.gc();
  globalThis.gc();
  const { heapUsed, external } = process.memoryUsage();
  return (heapUsed + external) / 1e6;
}
