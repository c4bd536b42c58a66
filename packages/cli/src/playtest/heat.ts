import { type Component, Position, type ReadonlyWorld, tileOf } from '@tickloom/core';

/** The most squares along a side. On a larger map, a square stands for several tiles. */
const MAX_SIDE = 96;

/** Counts for the squares of all maps of one size, row after row. */
export interface HeatMap {
  /** The map's size in tiles. */
  readonly width: number;
  readonly height: number;
  /** The side of a square in tiles, and how many squares make a row. */
  readonly scale: number;
  readonly columns: number;
  /** How many runs came to a map of this size, and in how many of them each square was blocked at first. */
  runs: number;
  readonly walls: Float64Array;
  readonly visits: Float64Array;
  readonly losses: Float64Array;
}

/** By the size of the map. */
export type HeatMaps = Map<string, HeatMap>;

/** Adds where the entities of one component go in one run to some heat maps. */
export class HeatRecorder {
  readonly #maps: HeatMaps;
  readonly #hero: Component;
  readonly #met = new Set<HeatMap>();
  #current: HeatMap | undefined;
  /** Where they were last seen, since a game may remove them as it is lost. */
  #squares: number[] = [];

  constructor(maps: HeatMaps, hero: Component = Position) {
    this.#maps = maps;
    this.#hero = hero;
  }

  /** Counts a visit for each, and a loss too if the game has ended with no win. */
  look(world: ReadonlyWorld): void {
    if (!world.declarations.includes(Position)) return;
    const heroes = world.query(Position, this.#hero);
    if (heroes.length > 0) {
      const { scale, columns, visits } = this.#mapOf(world);
      this.#squares = [];
      for (const hero of heroes) {
        const { x, y } = tileOf(world, hero);
        if (world.map.contains(x, y)) this.#squares.push(Math.floor(y / scale) * columns + Math.floor(x / scale));
      }
      for (const square of this.#squares) visits[square]++;
    }
    const isDefeat = world.status === 'lost' || world.status === 'over';
    if (this.#current && isDefeat) for (const square of this.#squares) this.#current.losses[square]++;
  }

  #mapOf({ map }: ReadonlyWorld): HeatMap {
    const { width, height } = map;
    if (this.#current?.width === width && this.#current.height === height) return this.#current;
    const heat = heatMapIn(this.#maps, width, height);
    this.#current = heat;
    if (this.#met.has(heat)) return heat;
    this.#met.add(heat);
    heat.runs++;
    for (let y = 0, square = 0; y < height; y += heat.scale) {
      for (let x = 0; x < width; x += heat.scale, square++) if (!map.isOpen(x, y)) heat.walls[square]++;
    }
    return heat;
  }
}

/** Adds the counts of some heat maps to others. */
export function addHeat(total: HeatMaps, more: HeatMaps): void {
  for (const heat of more.values()) {
    const sum = heatMapIn(total, heat.width, heat.height);
    sum.runs += heat.runs;
    for (const layer of ['walls', 'visits', 'losses'] as const) {
      for (let square = 0; square < sum[layer].length; square++) sum[layer][square] += heat[layer][square];
    }
  }
}

function heatMapIn(maps: HeatMaps, width: number, height: number): HeatMap {
  const key = `${width} x ${height}`;
  const known = maps.get(key);
  if (known) return known;
  const scale = Math.ceil(Math.max(1, width, height) / MAX_SIDE);
  const columns = Math.ceil(width / scale);
  const layer = (): Float64Array => new Float64Array(columns * Math.ceil(height / scale));
  const heat = { width, height, scale, columns, runs: 0, walls: layer(), visits: layer(), losses: layer() };
  maps.set(key, heat);
  return heat;
}
