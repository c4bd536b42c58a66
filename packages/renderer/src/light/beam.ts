import { type LightCaster, LightPatch, type Rect } from '@tickloom/grid';
import type { Colour } from '../drawing/colour.ts';
import { type Lamp, WARM_WHITE } from './lamp.ts';
import { BLACK, RAMP_TOP, rampOf, screen } from './ramp.ts';

/** Pixels to paint light on, one a cell. Its rectangle is in cells from the top left corner of the map. */
export interface Cells extends Rect {
  readonly pixels: Int32Array;
  /** Cells along a tile's side. */
  readonly resolution: number;
}

/** What one lamp casts, kept from frame to frame. It is cast only when it is read after a change. */
export class Beam {
  x = 0;
  y = 0;
  reach = 0;
  strength = 0;
  readonly #patch = new LightPatch();
  #caster: LightCaster | undefined;
  #revision = 0;
  #isCast = false;
  #colour: Colour = WARM_WHITE;
  #ramp = rampOf(WARM_WHITE);
  #line = new Float64Array(0);

  /** Takes on a lamp, dimmed to a share of its strength. Tells whether the picture has changed. */
  aim(lamp: Lamp, share: number, caster: LightCaster): boolean {
    const { x, y, reach, colour = WARM_WHITE } = lamp;
    const strength = Math.min(Math.max((lamp.strength ?? 1) * share, 0), 1);
    const { revision } = caster.grid;
    const isSameMap = caster === this.#caster && revision === this.#revision;
    const isInPlace = isSameMap && x === this.x && y === this.y && reach === this.reach;
    if (isInPlace && strength === this.strength && colour === this.#colour) return false;
    if (colour !== this.#colour) this.#ramp = rampOf(colour);
    this.#isCast &&= isInPlace;
    this.#caster = caster;
    this.#revision = revision;
    this.#colour = colour;
    this.x = x;
    this.y = y;
    this.reach = reach;
    this.strength = strength;
    return true;
  }

  /** The level at a point in tiles, blended between the cells that were cast. */
  levelAt(x: number, y: number): number {
    const patch = this.#cast();
    const cell = 1 / patch.resolution;
    const across = (x + 0.5) * patch.resolution - 0.5;
    const down = (y + 0.5) * patch.resolution - 0.5;
    const left = (Math.floor(across) + 0.5) * cell - 0.5;
    const top = (Math.floor(down) + 0.5) * cell - 0.5;
    const upper = mix(patch.at(left, top), patch.at(left + cell, top), across - Math.floor(across));
    const lower = mix(patch.at(left, top + cell), patch.at(left + cell, top + cell), across - Math.floor(across));
    return this.strength * mix(upper, lower, down - Math.floor(down));
  }

  /** Adds this light, moved by whole tiles, to the pixels. Each gets the `levelAt` of its centre. */
  paint({ pixels, resolution, x, y, width, height }: Cells, shiftX: number, shiftY: number): void {
    const patch = this.#cast();
    const { levels } = patch;
    const columns = patch.width * patch.resolution;
    const rows = patch.height * patch.resolution;
    if (this.#line.length < columns) this.#line = new Float64Array(columns);
    const line = this.#line;
    const scale = this.strength * RAMP_TOP;
    // Where the first pixel's centre lies among the patch's cells, and how far on the next one does.
    const step = patch.resolution / resolution;
    const left = (x + 0.5) * step - (patch.x + shiftX) * patch.resolution - 0.5;
    const top = (y + 0.5) * step - (patch.y + shiftY) * patch.resolution - 0.5;
    const firstColumn = Math.max(Math.floor(left), 0);
    const lastColumn = Math.min(Math.ceil(left + width * step), columns - 1);

    for (let row = Math.max(Math.ceil(-top / step), 0); row < height; row++) {
      const down = top + row * step;
      const upperRow = down | 0;
      if (upperRow >= rows - 1) break;
      const upper = upperRow * columns;
      let firstLit = -1;
      let lastLit = -1;
      for (let column = firstColumn; column <= lastColumn; column++) {
        const level = mix(levels[upper + column], levels[upper + columns + column], down - upperRow);
        line[column] = level * scale;
        if (level === 0) continue;
        if (firstLit < 0) firstLit = column;
        lastLit = column;
      }
      if (firstLit < 0) continue;
      const from = Math.max(Math.floor((firstLit - 1 - left) / step) + 1, 0);
      const to = Math.min(Math.ceil((lastLit + 1 - left) / step), width);
      this.#paintRow(pixels, row * width + from, row * width + to, left + from * step, step);
    }
  }

  #paintRow(pixels: Int32Array, start: number, end: number, left: number, step: number): void {
    const line = this.#line;
    const ramp = this.#ramp;
    for (let pixel = start, across = left; pixel < end; pixel++, across += step) {
      const column = across | 0;
      const colour = ramp[mix(line[column], line[column + 1], across - column) | 0];
      const under = pixels[pixel];
      pixels[pixel] = under === BLACK ? colour : screen(under, colour);
    }
  }

  #cast(): LightPatch {
    if (!this.#isCast) this.#caster?.cast(this, this.#patch);
    this.#isCast = true;
    return this.#patch;
  }
}

function mix(from: number, to: number, part: number): number {
  return from + (to - from) * part;
}
