import { accumulate } from './accumulate.ts';

const LOW = 0;
const HIGH = 1;

/** A growing list of pairs of ranks, which can put itself in order without comparing any two. */
export class PairList {
  /** How many numbers are in use: two a pair. */
  length = 0;
  #pairs = new Uint32Array(0);
  #spare = new Uint32Array(0);
  #lowEnds = new Int32Array(0);
  #highEnds = new Int32Array(0);

  /** The pairs as a, b, a, b..., in an array with space for so many numbers. */
  reserve(length: number): Uint32Array {
    if (this.#pairs.length < length) {
      const grown = new Uint32Array(2 * length);
      grown.set(this.#pairs);
      this.#pairs = grown;
      this.#spare = new Uint32Array(grown.length);
    }
    return this.#pairs;
  }

  /** Turns the ranks into their ids, each pair's lower one first. */
  unsorted(ids: Uint32Array): Uint32Array {
    const pairs = this.#pairs.subarray(0, this.length);
    for (let i = 0; i < pairs.length; i += 2) {
      const swap = isBackward(pairs, i);
      const low = ids[pairs[i + swap]];
      const high = ids[pairs[i + 1 - swap]];
      pairs[i + LOW] = low;
      pairs[i + HIGH] = high;
    }
    return pairs;
  }

  /** Sorts by the lower rank and then the higher, with a counting sort on each, and turns the ranks into their ids. */
  sorted(ids: Uint32Array, idCount: number): Uint32Array {
    if (this.#lowEnds.length < idCount) {
      this.#lowEnds = new Int32Array(2 * idCount);
      this.#highEnds = new Int32Array(2 * idCount);
    }
    this.#tally(this.#lowEnds.fill(0, 0, idCount), this.#highEnds.fill(0, 0, idCount));
    accumulate(this.#lowEnds, idCount);
    accumulate(this.#highEnds, idCount);
    this.#sortBy(HIGH, this.#highEnds, ids);
    this.#sortBy(LOW, this.#lowEnds, ids);
    return this.#pairs.subarray(0, this.length);
  }

  /** Puts each pair's lower rank first, and counts how often each rank is the lower and the higher. */
  #tally(lows: Int32Array, highs: Int32Array): void {
    const { length } = this;
    const pairs = this.#pairs;
    for (let i = 0; i < length; i += 2) {
      const swap = isBackward(pairs, i);
      const low = pairs[i + swap];
      const high = pairs[i + 1 - swap];
      pairs[i + LOW] = low;
      pairs[i + HIGH] = high;
      lows[low]++;
      highs[high]++;
    }
  }

  /** Sorts by one member, keeping the order of pairs that tie, and replaces that member with its id. */
  #sortBy(member: number, ends: Int32Array, ids: Uint32Array): void {
    const from = this.#pairs;
    const to = this.#spare;
    const other = 1 - member;
    this.#pairs = to;
    this.#spare = from;
    for (let i = this.length - 2; i >= 0; i -= 2) {
      const rank = from[i + member];
      const at = 2 * --ends[rank];
      to[at + member] = ids[rank];
      to[at + other] = from[i + other];
    }
  }
}

/** 1 if a pair has its higher member first, else 0. That is a coin toss, so arithmetic is quicker than a branch. */
function isBackward(pairs: Uint32Array, at: number): number {
  return Number(pairs[at] > pairs[at + 1]);
}
