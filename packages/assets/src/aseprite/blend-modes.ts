/** Red, green and blue, from 0 to 255 unless said otherwise. */
type Rgb = [number, number, number];

/** The colour that `source` makes over `backdrop`, where both are opaque. */
export type BlendMode = (backdrop: Rgb, source: Rgb) => Rgb;

/** a * b / 255, rounded as Aseprite rounds it. */
export function scale(a: number, b: number): number {
  const product = a * b + 0x80;
  return ((product >> 8) + product) >> 8;
}

function eachChannel(blend: (backdrop: number, source: number) => number): BlendMode {
  return (backdrop, source) => [
    blend(backdrop[0], source[0]),
    blend(backdrop[1], source[1]),
    blend(backdrop[2], source[2]),
  ];
}

/** a / b on the scale of 255, and no more than 255. */
function divide(a: number, b: number): number {
  if (a === 0) return 0;
  return a >= b ? 255 : Math.floor((a * 255 + (b >> 1)) / b);
}

function screen(backdrop: number, source: number): number {
  return backdrop + source - scale(backdrop, source);
}

function hardLight(backdrop: number, source: number): number {
  return source < 128 ? scale(backdrop, source * 2) : screen(backdrop, source * 2 - 255);
}

function softLight(backdrop: number, source: number): number {
  const [b, s] = [backdrop / 255, source / 255];
  const lit = b <= 0.25 ? ((16 * b - 12) * b + 4) * b : Math.sqrt(b);
  return Math.round(255 * (s <= 0.5 ? b - (1 - 2 * s) * b * (1 - b) : b + (2 * s - 1) * (lit - b)));
}

// The four modes that mix hue, saturation and luminosity work on channels from 0 to 1.

function allChannels(blend: BlendMode): BlendMode {
  const toUnit = (colour: Rgb): Rgb => each(colour, (channel) => channel / 255);
  return (backdrop, source) => each(blend(toUnit(backdrop), toUnit(source)), (channel) => Math.trunc(255 * channel));
}

function each([red, green, blue]: Rgb, change: (channel: number) => number): Rgb {
  return [change(red), change(green), change(blue)];
}

function luminosity([red, green, blue]: Rgb): number {
  return 0.3 * red + 0.59 * green + 0.11 * blue;
}

function withLuminosity(colour: Rgb, wanted: number): Rgb {
  const shift = wanted - luminosity(colour);
  let result = each(colour, (channel) => channel + shift);
  const [light, least, most] = [luminosity(result), Math.min(...result), Math.max(...result)];
  if (least < 0) result = each(result, (channel) => light + ((channel - light) * light) / (light - least));
  if (most > 1) result = each(result, (channel) => light + ((channel - light) * (1 - light)) / (most - light));
  return result;
}

function withSaturationOf(colour: Rgb, model: Rgb): Rgb {
  const saturation = Math.max(...model) - Math.min(...model);
  const [least, most] = [Math.min(...colour), Math.max(...colour)];
  return each(colour, (channel) => (most > least ? ((channel - least) * saturation) / (most - least) : 0));
}

/** In the order of the numbers that layers have for them, from 1. Normal, which is 0, mixes no colours. */
export const BLEND_MODES: readonly BlendMode[] = Object.values({
  multiply: eachChannel(scale),
  screen: eachChannel(screen),
  overlay: eachChannel((backdrop, source) => hardLight(source, backdrop)),
  darken: eachChannel(Math.min),
  lighten: eachChannel(Math.max),
  colourDodge: eachChannel((backdrop, source) => divide(backdrop, 255 - source)),
  colourBurn: eachChannel((backdrop, source) => 255 - divide(255 - backdrop, source)),
  hardLight: eachChannel(hardLight),
  softLight: eachChannel(softLight),
  difference: eachChannel((backdrop, source) => Math.abs(backdrop - source)),
  exclusion: eachChannel((backdrop, source) => backdrop + source - 2 * scale(backdrop, source)),
  hue: allChannels((backdrop, source) => withLuminosity(withSaturationOf(source, backdrop), luminosity(backdrop))),
  saturation: allChannels((backdrop, source) =>
    withLuminosity(withSaturationOf(backdrop, source), luminosity(backdrop)),
  ),
  colour: allChannels((backdrop, source) => withLuminosity(source, luminosity(backdrop))),
  luminosity: allChannels((backdrop, source) => withLuminosity(backdrop, luminosity(source))),
  addition: eachChannel((backdrop, source) => Math.min(backdrop + source, 255)),
  subtract: eachChannel((backdrop, source) => Math.max(backdrop - source, 0)),
  divide: eachChannel(divide),
});
