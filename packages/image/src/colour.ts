import { damaged } from './image-error.ts';

const DISPLAY_GAMMA = 2.2;

/** Packs four bytes as 0xRRGGBBAA. */
export function rgba(red: number, green: number, blue: number, alpha = 255): number {
  return ((red << 24) | (green << 16) | (blue << 8) | alpha) >>> 0;
}

/** Rescales a sample in 0..max to 0..255. */
export function toByte(sample: number, max: number): number {
  return Math.round((sample * 255) / max);
}

/** Linear light, where 1 is white, as a display byte. Anything brighter is clipped. */
export function lightToByte(light: number): number {
  return light > 0 ? Math.round(255 * Math.min(light, 1) ** (1 / DISPLAY_GAMMA)) : 0;
}

export function paletteColour(palette: readonly number[], index: number): number {
  const colour = palette[index];
  if (colour === undefined) throw damaged('a pixel uses a colour that is not in the palette');
  return colour;
}

/** A palette stored as red, green, blue, red, green, blue... */
export function rgbPalette(bytes: Uint8Array): number[] {
  return Array.from({ length: Math.min(256, Math.floor(bytes.length / 3)) }, (_, i) =>
    rgba(bytes[i * 3], bytes[i * 3 + 1], bytes[i * 3 + 2]),
  );
}

/** A sample from a row of 1, 2, 4, 8 or 16-bit samples, packed with the most significant bit first. */
export function sampleAt(row: Uint8Array, index: number, bits: number): number {
  if (bits === 8) return row[index];
  if (bits === 16) return (row[index * 2] << 8) | row[index * 2 + 1];
  const bit = index * bits;
  return (row[bit >> 3] >> (8 - bits - (bit & 7))) & ((1 << bits) - 1);
}
