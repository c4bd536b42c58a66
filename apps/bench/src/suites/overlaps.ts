import { CircleIndex } from '@tickloom/grid';
import Flatbush from 'flatbush';
import KDBush from 'kdbush';
import type { Contender, Suite } from '../harness/suite.ts';
import { speedup } from '../harness/targets.ts';
import { timeEach } from '../harness/timing.ts';
import { createRandom } from '../random.ts';

const COUNT = 10_000;
const FRAMES = 8;
const RADIUS = 0.5;
/** The side of the square field, and the share of circles that are ten times larger. */
const CASES: Readonly<Record<string, { side: number; large: number }>> = {
  sparse: { side: 400, large: 0 },
  dense: { side: 100, large: 0 },
  '1% large': { side: 200, large: 0.01 },
};
// Of 4, 8, 16, 32 and 64, none is measurably quicker for this work.
const KDBUSH_NODE_SIZE = 32;
const FLATBUSH_NODE_SIZE = 4;

interface Circles {
  readonly x: Float64Array;
  readonly y: Float64Array;
  readonly radius: Float64Array;
}

/** Indexes the circles afresh and lists each overlapping pair once, as a, b, a, b... in any order. */
type FindPairs = (circles: Circles) => Uint32Array;

/** A frame builds the index and lists every pair. The peers can't list them in order, so we don't either. */
export const suite: Suite = {
  title: 'All overlaps of 10,000 moving circles',
  metrics: { frame: 'µs' },
  cases: () => Object.keys(CASES),
  contenders: { tickloom: pairing(withTickloom), kdbush: pairing(withKdbush), flatbush: pairing(withFlatbush) },
  targets: [speedup({ metric: 'frame', atLeast: 8 })],
};

function withTickloom(): FindPairs {
  const index = new CircleIndex();
  const ids = Uint32Array.from({ length: COUNT }, (_, id) => id);
  return ({ x, y, radius }) => index.build(ids, x, y, radius).pairs({ ordered: false });
}

/** It holds only points, so the larger circle of each pair finds the other, within twice its own radius. */
function withKdbush(): FindPairs {
  const pairs = new Uint32Array(COUNT * 32);
  const near = new Uint32Array(COUNT);
  return (circles) => {
    const { x, y, radius } = circles;
    const index = new KDBush(COUNT, KDBUSH_NODE_SIZE);
    for (let id = 0; id < COUNT; id++) index.add(x[id], y[id]);
    index.finish();
    let length = 0;
    // Asking in the tree's own order is kinder to the processor's caches.
    for (let at = 0; at < COUNT; at++) {
      const a = index.ids[at];
      const found = index.withinInto(x[a], y[a], 2 * radius[a], near);
      for (let i = 0; i < found; i++) {
        const b = near[i];
        if (!(radius[a] === radius[b] ? a < b : radius[a] > radius[b] && overlap(circles, a, b))) continue;
        pairs[length++] = a;
        pairs[length++] = b;
      }
    }
    return pairs.subarray(0, length);
  };
}

function withFlatbush(): FindPairs {
  const pairs = new Uint32Array(COUNT * 32);
  return (circles) => {
    const { x, y, radius } = circles;
    const index = new Flatbush(COUNT, FLATBUSH_NODE_SIZE);
    for (let a = 0; a < COUNT; a++) index.add(x[a] - radius[a], y[a] - radius[a], x[a] + radius[a], y[a] + radius[a]);
    index.finish();
    let length = 0;
    let a = 0;
    // Taking each pair in the filter, and refusing it, spares the search its list of results.
    const take = (b: number): boolean => {
      if (a < b && overlap(circles, a, b)) {
        pairs[length++] = a;
        pairs[length++] = b;
      }
      return false;
    };
    for (let at = 0; at < COUNT; at++) {
      a = index._indices[at];
      index.search(x[a] - radius[a], y[a] - radius[a], x[a] + radius[a], y[a] + radius[a], take);
    }
    return pairs.subarray(0, length);
  };
}

function overlap({ x, y, radius }: Circles, a: number, b: number): boolean {
  const dx = x[a] - x[b];
  const dy = y[a] - y[b];
  const reach = radius[a] + radius[b];
  return dx * dx + dy * dy <= reach * reach;
}

function pairing(setUp: () => FindPairs): Contender {
  return (caseName, settings) => {
    const frames = driftingCircles(CASES[caseName]);
    const run = setUp();
    const { microseconds } = timeEach(frames, { run }, settings);
    return { figures: { frame: microseconds }, answers: frames.map((frame) => digest(run(frame))) };
  };
}

function driftingCircles({ side, large }: (typeof CASES)[string]): Circles[] {
  const random = createRandom(6);
  const column = (span: number): Float64Array =>
    Float64Array.from({ length: COUNT }, () => (random(2 ** 24) / 2 ** 24) * span);
  const radius = column(1).map((roll) => (roll < large ? 10 * RADIUS : RADIUS));
  const [x, y, speedX, speedY] = [column(side), column(side), column(2), column(2)];
  return Array.from({ length: FRAMES }, (_, frame) => ({
    x: x.map((start, id) => (start + (speedX[id] - 1) * frame + side) % side),
    y: y.map((start, id) => (start + (speedY[id] - 1) * frame + side) % side),
    radius,
  }));
}

/** The same for the same pairs, whatever their order. */
function digest(pairs: Uint32Array): string {
  let sum = 0;
  for (let i = 0; i < pairs.length; i += 2) sum += (pairs[i] + 1) * (pairs[i + 1] + 1);
  return `${pairs.length / 2} pairs, sum of products ${sum}`;
}
