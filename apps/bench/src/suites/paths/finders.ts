import { createPathfinder, DistanceField, type Grid, type Point } from '@tickloom/grid';
import EasyStar from 'easystarjs';
import createGraph from 'ngraph.graph';
import { nba } from 'ngraph.path';
import PF from 'pathfinding';
import type { Work } from '../../harness/timing.ts';
import type { Journey } from '../../maps/moving-ai.ts';

/** A library set up on a map. It lists every tile of a path, and answers with the cost, or null if there is none. */
export type Finder = Work<Journey, number | null>;

/** One that can follow changes to the map. */
export interface EditableFinder extends Finder {
  setOpen(tile: Point, open: boolean): void;
  /** Every tile of a path, or none if there is no path. */
  route(journey: Journey): readonly Point[];
}

/** What `pathfinding` leaves on its grid's nodes after a search. */
interface SearchMarks {
  g?: number;
  h?: number;
  opened?: boolean;
  closed?: boolean;
  parent?: PF.Node;
}

/** Ours. */
export function tickloomFinder(grid: Grid, moves: 4 | 8): EditableFinder {
  const pathfinder = createPathfinder(grid, { moves });
  const route = ({ from, to }: Journey): Point[] => pathfinder.find(from, to)?.tiles() ?? [];
  return { setOpen: ({ x, y }, open) => grid.set(x, y, open ? 0 : 1), route, run: (journey) => costOf(route(journey)) };
}

/** Ours, as rules may use it: a search toward each new goal, and the walk down its field. */
export function fieldFinder(grid: Grid, moves: 4 | 8): Finder {
  const field = new DistanceField(grid, { moves });
  return {
    run({ from, to }): number | null {
      if (field.aim([to]).at(from.x, from.y) === Infinity) return null;
      const tiles = [from];
      for (let { x, y } = from, way = field.next(x, y); way; way = field.next(x, y)) {
        x += way.x;
        y += way.y;
        tiles.push({ x, y });
      }
      return costOf(tiles);
    },
  };
}

/** `pathfinding`, whose searches spoil their grid. Wiping it off the clock suits it better than the usual clone. */
export function pathfindingFinder(grid: Grid, moves: 4 | 8, algorithm: 'A*' | 'JPS'): EditableFinder {
  const options =
    moves === 8
      ? { diagonalMovement: PF.DiagonalMovement.OnlyWhenNoObstacles, heuristic: PF.Heuristic.octile }
      : { diagonalMovement: PF.DiagonalMovement.Never, heuristic: PF.Heuristic.manhattan };
  const finder = algorithm === 'A*' ? new PF.AStarFinder(options) : PF.JumpPointFinder(options);
  const matrix = new PF.Grid(rowsOf(grid));
  const nodes: (PF.Node & SearchMarks)[] = grid.places().map(({ x, y }) => matrix.getNodeAt(x, y));
  const route = ({ from, to }: Journey): Point[] =>
    finder.findPath(from.x, from.y, to.x, to.y, matrix).map(([x, y]) => ({ x, y }));
  return {
    setOpen: ({ x, y }, open) => matrix.setWalkableAt(x, y, open),
    prepare(): void {
      for (const node of nodes) {
        if (node.opened === false) continue;
        node.opened = false;
        node.closed = false;
        node.parent = undefined;
        node.g = 0;
        node.h = 0;
      }
    },
    route,
    run: (journey) => costOf(route(journey)),
  };
}

/** `ngraph.path`'s bidirectional search, on an 8-way graph that is built beforehand. */
export function ngraphFinder(grid: Grid): Finder {
  const graph = createGraph<Point, number>();
  const idOf = (x: number, y: number): number => y * grid.width + x;
  const places = grid.places();
  for (const place of places) graph.addNode(idOf(place.x, place.y), place);
  for (const { x, y } of places) {
    if (grid.isOpen(x + 1, y)) graph.addLink(idOf(x, y), idOf(x + 1, y), 1);
    if (!grid.isOpen(x, y + 1)) continue;
    graph.addLink(idOf(x, y), idOf(x, y + 1), 1);
    for (const side of [x - 1, x + 1]) {
      if (grid.isOpen(side, y) && grid.isOpen(side, y + 1)) graph.addLink(idOf(x, y), idOf(side, y + 1), Math.SQRT2);
    }
  }
  const finder = nba(graph, {
    distance: (_from, _to, link) => link.data,
    heuristic: ({ data: a }, { data: b }) => PF.Heuristic.octile(Math.abs(a.x - b.x), Math.abs(a.y - b.y)),
  });
  return { run: ({ from, to }) => costOf(finder.find(idOf(from.x, from.y), idOf(to.x, to.y)).map(({ data }) => data)) };
}

/** `easystarjs` with 4 ways, set to answer at once. It reads the rows live, so an edit costs it nothing. */
export function easystarFinder(grid: Grid): EditableFinder {
  const rows = rowsOf(grid);
  const finder = new EasyStar.js();
  finder.setGrid(rows);
  finder.setAcceptableTiles([0]);
  finder.enableSync();
  function route({ from, to }: Journey): Point[] {
    let tiles: Point[] = [];
    finder.findPath(from.x, from.y, to.x, to.y, (path: Point[] | null) => {
      // A path from a tile to itself comes back empty.
      if (path) tiles = path.length > 0 ? path : [from];
    });
    finder.calculate();
    return tiles;
  }
  return {
    setOpen({ x, y }, open): void {
      rows[y][x] = open ? 0 : 1;
    },
    route,
    run: (journey) => costOf(route(journey)),
  };
}

function rowsOf(grid: Grid): number[][] {
  const tiles = Array.from(grid.tiles);
  return Array.from({ length: grid.height }, (_, y) => tiles.slice(y * grid.width, (y + 1) * grid.width));
}

function costOf(tiles: readonly Point[]): number | null {
  if (tiles.length === 0) return null;
  let cost = 0;
  for (let at = 1; at < tiles.length; at++) {
    cost += tiles[at].x === tiles[at - 1].x || tiles[at].y === tiles[at - 1].y ? 1 : Math.SQRT2;
  }
  return cost;
}
