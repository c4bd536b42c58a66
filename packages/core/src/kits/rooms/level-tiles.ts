import type { CellKind, LevelGrid, LevelPlan } from '@tickloom/assets';
import { InputError } from '../../kernel.ts';

/**
 * Gives the map its kind of tile, from 0 to 255, for what an editor's cell holds. Where layers overlap the top one wins,
 * and where none has a kind the tile is 0. A table goes by class: null is only drawn, as a tile with no class is, and a
 * class that it lacks is an error. A function returns undefined for what is only drawn.
 */
export type TileTable =
  Readonly<Record<string, number | null>> | ((cell: CellKind, grid: LevelGrid) => number | undefined);

const MAX_COST = 255;

/** The tiles of a level's map, row after row. */
export function tilesOf(level: LevelPlan, table: TileTable): Uint8Array {
  const tiles = new Uint8Array(level.width * level.height);
  for (const grid of level.grids) {
    const kinds = [undefined, ...grid.kinds.map((cell) => kindOf(level, grid, cell, table))];
    if (grid.cellSize !== 1) continue;
    for (let index = 0; index < tiles.length; index++) tiles[index] = kinds[grid.cells[index]] ?? tiles[index];
  }
  return tiles;
}

/** The `cost` property of each kind of tile that has one. It also checks every cell against the table. */
export function costsOf(levels: readonly LevelPlan[], table: TileTable): Map<number, number | undefined> {
  const costs = new Map<number, number | undefined>();
  for (const level of levels) {
    for (const grid of level.grids) {
      for (const cell of grid.kinds) {
        const refuse = (problem: string): never => refuseCell(level, grid, cell, problem);
        const kind = kindOf(level, grid, cell, table);
        const cost = costOf(cell, refuse);
        if (kind === undefined) {
          if (cost !== undefined) refuse('has a cost, but "tiles" gives it no kind');
          continue;
        }
        if (costs.has(kind) && (costs.get(kind) ?? 1) !== (cost ?? 1)) {
          refuse(`costs ${cost ?? 1}, but another of kind ${kind} costs ${costs.get(kind) ?? 1}. Give it its own kind`);
        }
        costs.set(kind, cost);
      }
    }
  }
  return costs;
}

function costOf({ properties: { cost } }: CellKind, refuse: (problem: string) => never): number | undefined {
  if (cost === undefined || cost === null) return undefined;
  if (typeof cost === 'number' && Number.isInteger(cost) && cost >= 1 && cost <= MAX_COST) return cost;
  return refuse(`has the cost ${JSON.stringify(cost)}, but a cost is a whole number from 1 to ${MAX_COST}`);
}

function kindOf(level: LevelPlan, grid: LevelGrid, cell: CellKind, table: TileTable): number | undefined {
  const refuse = (problem: string): never => refuseCell(level, grid, cell, problem);
  const kind = typeof table === 'function' ? table(cell, grid) : lookUp(cell.class, table, refuse);
  if (kind === undefined) return undefined;
  if ((kind & 0xff) !== kind) refuse(`is given the kind ${kind}, but a kind is a whole number from 0 to 255`);
  if (grid.cellSize !== 1) refuse("is on a layer whose grid is not the level's, so it can have no kind");
  return kind;
}

function lookUp(
  name: string,
  table: Readonly<Record<string, number | null>>,
  refuse: (problem: string) => never,
): number | undefined {
  if (Object.hasOwn(table, name)) return table[name] ?? undefined;
  return name === '' ? undefined : refuse(`has a class that "tiles" lacks. It has: ${Object.keys(table).join(', ')}`);
}

function refuseCell(level: LevelPlan, grid: LevelGrid, cell: CellKind, problem: string): never {
  const index = grid.cells.indexOf(grid.kinds.indexOf(cell) + 1);
  const place = index < 0 ? '' : ` at ${index % grid.width},${Math.floor(index / grid.width)}`;
  throw new InputError(`The tile "${cell.class}"${place} on "${grid.name}" in "${level.name}" ${problem}.`);
}
