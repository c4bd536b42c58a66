import { FOUR_WAYS, fieldOfView, type Grid, type Point } from '@tickloom/grid';
import { Mrpas } from 'mrpas';
import { FOV } from 'rot-js';
import type { Contender, Suite } from '../harness/suite.ts';
import { speedup } from '../harness/targets.ts';
import { timeEach } from '../harness/timing.ts';
import { loadMap, mapNames } from '../maps/index.ts';
import { createRandom } from '../random.ts';

const CASES: Readonly<Record<string, number>> = { 'radius 8': 8, 'radius 16': 16, 'radius 32': 32 };
const VIEWPOINTS = 500;

interface View {
  has(x: number, y: number): boolean;
}

/** Works out the view from a tile, which need only last until the next call. */
type Look = (origin: Point) => View;

/**
 * One view that can then be asked about any tile, from random floor tiles of every map.
 * Ours and rot-js's are discs; mrpas can only give a square, which is about a quarter larger in the open.
 */
export const suite: Suite = {
  title: 'Field of view',
  metrics: { view: 'µs' },
  cases: () => Object.keys(CASES),
  contenders: {
    tickloom: looking((grid, radius) => (origin) => fieldOfView(grid, origin, radius)),
    'rot-js': looking((grid, radius) => {
      const { isClear, mark, view, forget } = peerMap(grid);
      // The quickest of its three algorithms. It sees up to a tile beyond the radius that it is given.
      const fov = new FOV.RecursiveShadowcasting((x, y) => grid.contains(x, y) && isClear(x, y));
      const markOnGrid = (x: number, y: number): void => {
        if (grid.contains(x, y)) mark(x, y);
      };
      return ({ x, y }) => {
        forget();
        fov.compute(x, y, radius - 1, markOnGrid);
        return view;
      };
    }),
    mrpas: looking((grid, radius) => {
      const { isClear, mark, view, forget } = peerMap(grid);
      const fov = new Mrpas(grid.width, grid.height, isClear);
      return ({ x, y }) => {
        forget();
        fov.compute(x, y, radius, view.has, mark);
        return view;
      };
    }),
  },
  targets: [
    speedup({ metric: 'view', cases: ['radius 8'], atLeast: 1.5 }),
    speedup({ metric: 'view', cases: ['radius 16', 'radius 32'], atLeast: 2.5 }),
  ],
};

function looking(setUp: (grid: Grid, radius: number) => Look): Contender {
  return (caseName, settings) => {
    const radius = CASES[caseName];
    const random = createRandom(5);
    const inputs = mapNames(settings).flatMap((name) => {
      const grid = loadMap(name, settings);
      const look = setUp(grid, radius);
      const floors = grid.places();
      return Array.from({ length: VIEWPOINTS }, () => ({ grid, look, origin: floors[random(floors.length)] }));
    });
    const run = ({ look, origin }: (typeof inputs)[number]): boolean => look(origin).has(origin.x, origin.y);
    const { microseconds } = timeEach(inputs, { run }, settings);
    const answers = inputs.map(({ grid, look, origin }) => seenStraightAhead(grid, look(origin), origin, radius));
    return { figures: { view: microseconds }, answers };
  };
}

/** The algorithms shape shadows differently, but must all see along a row or column as far as its first wall. */
function seenStraightAhead(grid: Grid, view: View, origin: Point, radius: number): number {
  let seen = 0;
  for (const way of FOUR_WAYS) {
    for (let steps = 1; steps < radius; steps++) {
      const x = origin.x + way.x * steps;
      const y = origin.y + way.y * steps;
      if (grid.contains(x, y) && view.has(x, y)) seen++;
      if (!grid.isOpen(x, y)) break;
    }
  }
  return seen;
}

interface PeerMap {
  readonly view: View;
  isClear(x: number, y: number): boolean;
  mark(x: number, y: number): void;
  forget(): void;
}

/** The cheapest storage for a peer: flat typed arrays, with marks that are stamped and so never wiped. */
function peerMap({ width, tiles }: Grid): PeerMap {
  const stamps = new Int32Array(tiles.length);
  let stamp = 0;
  return {
    view: { has: (x, y) => stamps[y * width + x] === stamp },
    isClear: (x, y) => tiles[y * width + x] === 0,
    mark(x, y): void {
      stamps[y * width + x] = stamp;
    },
    forget(): void {
      stamp++;
    },
  };
}
