import { Color } from 'pixi.js';

/** A CSS colour such as `'#ffcc00'`, or a number such as `0xffcc00`. */
export type Colour = string | number;

/** Red, green, blue and alpha, each from 0 to 255. */
export type Rgba = readonly [number, number, number, number];

export function toRgba(colour: Colour): Rgba {
  const { red, green, blue, alpha } = new Color(colour);
  return [Math.round(red * 255), Math.round(green * 255), Math.round(blue * 255), Math.round(alpha * 255)];
}

export function toCss(colour: Colour): string {
  return new Color(colour).toRgbaString();
}
