/**
 * A priority queue for A*: a binary heap, and a stack for nodes that are as promising as the last one taken.
 * Those skip the heap and come back newest first, so that a search runs down one of many equal routes, not all.
 */
export class Frontier {
  readonly #nodes: number[] = [];
  readonly #priorities: number[] = [];
  readonly #ties: number[] = [];
  #size = 0;
  #tieCount = 0;
  #lowest = -Infinity;

  clear(): void {
    this.#size = 0;
    this.#tieCount = 0;
    this.#lowest = -Infinity;
  }

  push(node: number, priority: number): void {
    if (priority <= this.#lowest) {
      this.#ties[this.#tieCount++] = node;
      return;
    }
    const nodes = this.#nodes;
    const priorities = this.#priorities;
    let at = this.#size++;
    while (at > 0) {
      const parent = (at - 1) >> 1;
      if (priorities[parent] < priority) break;
      nodes[at] = nodes[parent];
      priorities[at] = priorities[parent];
      at = parent;
    }
    nodes[at] = node;
    priorities[at] = priority;
  }

  /** Takes out a node of the lowest priority, or gives -1 when none is left. */
  pop(): number {
    if (this.#tieCount > 0) return this.#ties[--this.#tieCount];
    if (this.#size === 0) return -1;
    const nodes = this.#nodes;
    const priorities = this.#priorities;
    const best = nodes[0];
    this.#lowest = priorities[0];
    const size = --this.#size;
    const priority = priorities[size];
    let at = 0;
    for (let child = 1; child < size; child = 2 * at + 1) {
      child += Number(priorities[child + 1] < priorities[child]);
      if (priorities[child] >= priority) break;
      nodes[at] = nodes[child];
      priorities[at] = priorities[child];
      at = child;
    }
    nodes[at] = nodes[size];
    priorities[at] = priority;
    return best;
  }
}
