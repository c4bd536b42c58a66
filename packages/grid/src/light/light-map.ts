import { checkLight, type Light } from './light.ts';
import type { LightCaster } from './light-caster.ts';
import { LightPatch } from './light-patch.ts';

const NEVER_CAST = -1;

interface Lamp {
  x: number;
  y: number;
  reach: number;
  strength: number;
  /** The revision of the grid on which the patch was cast. */
  revision: number;
  readonly patch: LightPatch;
}

/**
 * The light of several sources, always true of the grid as it is now. A source is cast only when a point near it is
 * read, and again only once it has moved or the grid has changed.
 */
export class LightMap {
  readonly #caster: LightCaster;
  readonly #lamps: Lamp[] = [];
  #count = 0;

  /** Starts dark. */
  constructor(caster: LightCaster) {
    this.#caster = caster;
  }

  /** Takes away all lights. Adding them again in the same order costs nothing for those that have not moved. */
  clear(): this {
    this.#count = 0;
    return this;
  }

  /** Adds a copy of a light. */
  add(light: Light): this {
    checkLight(light);
    const { x, y, reach, strength = 1 } = light;
    this.#lamps[this.#count] ??= { x, y, reach, strength, revision: NEVER_CAST, patch: new LightPatch() };
    const lamp = this.#lamps[this.#count++];
    if (lamp.x !== x || lamp.y !== y || lamp.reach !== reach) lamp.revision = NEVER_CAST;
    lamp.x = x;
    lamp.y = y;
    lamp.reach = reach;
    lamp.strength = strength;
    return this;
  }

  /** The level of the brightest light in the cell that holds a point, from 0 to 1. */
  at(x: number, y: number): number {
    let level = 0;
    for (let index = 0; index < this.#count; index++) {
      const lamp = this.#lamps[index];
      if (lamp.strength > level) level = Math.max(level, lamp.strength * this.#levelOf(lamp, x, y));
    }
    return level;
  }

  #levelOf(lamp: Lamp, x: number, y: number): number {
    const { wrap, width, height } = this.#caster.grid;
    const radius = lamp.reach + 1;
    if (!wrap) {
      return Math.abs(x - lamp.x) < radius && Math.abs(y - lamp.y) < radius ? this.#patchOf(lamp).at(x, y) : 0;
    }
    // The light may come to the point by several ways round, each at another repeat of the grid.
    const left = firstRepeat(x, width, lamp.x - radius);
    const top = firstRepeat(y, height, lamp.y - radius);
    let level = 0;
    for (let atY = top; atY < lamp.y + radius; atY += height) {
      for (let atX = left; atX < lamp.x + radius; atX += width)
        level = Math.max(level, this.#patchOf(lamp).at(atX, atY));
    }
    return level;
  }

  #patchOf(lamp: Lamp): LightPatch {
    const { revision } = this.#caster.grid;
    if (lamp.revision !== revision) {
      this.#caster.cast(lamp, lamp.patch);
      lamp.revision = revision;
    }
    return lamp.patch;
  }
}

/** Where a coordinate first recurs from `start` onward, on an axis that repeats. */
function firstRepeat(coordinate: number, period: number, start: number): number {
  const near = coordinate % period;
  return near - period * Math.floor((near - start) / period);
}
