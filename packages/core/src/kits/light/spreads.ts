import {
  type FieldOfViewOptions,
  type FloodLightOptions,
  floodLight,
  type LightCaster,
  type ReadonlyGrid,
  shadowLight,
} from '@tickloom/grid';

/** How light spreads, as a game's rules see it. */
export interface Spread {
  /** Makes a world's caster, at one cell a tile. */
  caster(map: ReadonlyGrid): LightCaster;
}

/** Light that rounds corners and wraps with the map, using up its reach at each kind of tile's `cost`. */
export function flood({ cost }: Pick<FloodLightOptions, 'cost'> = {}): Spread {
  return { caster: (map) => floodLight(map, { cost }) };
}

/** Light in straight lines. It falls on `opaque` tiles and leaves what lies behind them dark. */
export function shadows(options: FieldOfViewOptions = {}): Spread {
  return { caster: (map) => shadowLight(map, options) };
}
