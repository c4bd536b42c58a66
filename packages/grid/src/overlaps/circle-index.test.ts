import { describe, expect, it } from 'vitest';
import { CircleIndex } from '../index.ts';
import { seededRandom } from '../maps.fixture.ts';

type Random = () => number;

const LAYOUTS: Record<string, (random: Random) => [x: number, y: number, radius: number]> = {
  sparse: (random) => [random() * 200 - 100, random() * 200 - 100, 1],
  dense: (random) => [random() * 12, random() * 12, 0.5 + random()],
  'a few large': (random) => [random() * 60, random() * 60, random() < 0.05 ? 10 : 1],
  'every size': (random) => [random() * 99, random() * 99, 0.1 / (random() + 0.001)],
  'just touching': (random) => [Math.floor(random() * 15) / 10, Math.floor(random() * 15) / 10, 0.05],
  'stacked points': (random) => [Math.floor(random() * 3), Math.floor(random() * 3), 0],
  'one point': () => [7, 7, 0],
  'one row': (random) => [random() * 300, 4, 0.5],
  'one column': (random) => [4, random() * 300, 0.5],
  'far clusters': (random) => [
    random() * 9 + (random() < 0.5 ? -1e12 : 0),
    random() * 9 + (random() < 0.1 ? 1e9 : 0),
    0.4,
  ],
  'astronomical outliers': (random) => (random() < 0.02 ? [1e300, -1e300, 1] : [random() * 20, random() * 20, 1]),
};

/** One number for each pair, which sorts as the pairs should. */
const keysOf = (pairs: ArrayLike<number>) =>
  Uint32Array.from({ length: pairs.length / 2 }, (_, i) => pairs[2 * i] * 1000 + pairs[2 * i + 1]);

describe('CircleIndex', () => {
  it('finds nothing before it is built', () => {
    expect(new CircleIndex().within(0, 0, Infinity)).toEqual([]);
    expect([...new CircleIndex().pairs()]).toEqual([]);
  });

  it('reads columns by id, and counts touching as overlapping', () => {
    const index = new CircleIndex().build([1, 2, 4], [0, 0, 3, 0, 6], [0, 0, 4, 0, 8.5], 2.5);
    expect([...index.pairs()]).toEqual([1, 2]);
    expect(index.within(0, 0, 2.5)).toEqual([1, 2]);
    expect(index.within(0, 0, 2.4)).toEqual([1]);
    expect(index.within(0, 0, Infinity)).toEqual([1, 2, 4]);
  });

  it('answers for the circles as they were when built', () => {
    const x = [0, 1];
    const index = new CircleIndex().build([0, 1], x, [0, 0]);
    x[1] = 50;
    expect(index.within(1, 0, 0)).toEqual([1]);
  });

  it('replaces the contents of an array that it is given', () => {
    const out = [9, 9, 9];
    expect(new CircleIndex().build([0], [0], [0]).within(0, 0, 1, out)).toBe(out);
    expect(out).toEqual([0]);
  });

  it('names what is wrong with bad input', () => {
    const index = new CircleIndex();
    expect(() => index.build([1, 0], [0, 0], [0, 0])).toThrow(/ascend.*place 1 holds 0/);
    expect(() => index.build([0, 5], [0], [0])).toThrow(/Circle 5/);
    expect(() => index.build([0], [Number.NaN], [0])).toThrow(/Circle 0.*NaN/);
    expect(() => index.build([0], [0], [0], -1)).toThrow(/radius.*-1/);
    expect(() => index.within(0, 0, -1)).toThrow(/reach.*-1/);
  });

  it.each(Object.entries(LAYOUTS))('agrees with testing every pair: %s', (_, layout) => {
    const random = seededRandom(1);
    const index = new CircleIndex();
    for (const count of [300, 0, 1, 2, 3, 5, 5, 5, 7, 8, 9, 16, 31, 64, 130, 500]) {
      const circles = Array.from({ length: count }, () => layout(random));
      const ids = [...circles.keys()].filter(() => random() < 0.9);
      const [xs, ys, radii] = [0, 1, 2].map((field) => circles.map((circle) => circle[field]));
      const touching = (x: number, y: number, reach: number) =>
        ids.filter((id) => {
          const [dx, dy, sum] = [xs[id] - x, ys[id] - y, radii[id] + reach];
          return dx * dx + dy * dy <= sum * sum;
        });
      index.build(ids, xs, ys, radii);
      // The first few searches after a build take another way than the later ones.
      for (const reach of [0, 0.1, 1, 3, 10, 80, 0, 0.1, 1, 3, 10, 80]) {
        const [x, y] = layout(random);
        expect(index.within(x, y, reach)).toEqual(touching(x, y, reach));
      }
      const expected = ids.flatMap((a) => touching(...circles[a]).flatMap((b) => (a < b ? [a, b] : [])));
      expect(index.pairs().join()).toBe(expected.join());
      expect(
        keysOf(index.pairs({ ordered: false }))
          .sort()
          .join(),
      ).toBe(keysOf(expected).join());
    }
  });
});
