import { readdirSync, readFileSync } from 'node:fs';
import { decodeImage, ImageError, type RgbaImage } from './index.ts';

const LETTERS = 'kbgcrmyw';
const SAMPLES = new URL('../samples/', import.meta.url);

/** What every file in samples/ shows. */
export const PATTERN = [
  'rrrrrrrrrrggb',
  'rkwkwkwkwkggb',
  'cmycmycmycmyc',
  'wwwwwwwwwwwww',
  'kbgcrmywkbgcr',
  'bbbbbkkkkkyyy',
  'bbbbbkkkkkyyy',
  'mmmmmmmmmmmmg',
  'ywkrgbcmywkrg',
];

export const sampleNames = () => readdirSync(SAMPLES).filter((name) => name !== 'make.sh');
export const sample = (name: string) => new Uint8Array(readFileSync(new URL(name, SAMPLES)));

/** A letter for each corner of the colour cube (k is black), `.` for transparent and `?` for anything else. */
function draw({ width, height, data }: RgbaImage, tolerance = 0) {
  const letterAt = (pixel: number) => {
    const [red, green, blue, alpha] = data.subarray(pixel * 4, pixel * 4 + 4);
    if (alpha === 0) return '.';
    if (alpha < 255 || [red, green, blue].some((level) => Math.min(level, 255 - level) > tolerance)) return '?';
    return LETTERS[(red >> 7) * 4 + (green >> 7) * 2 + (blue >> 7)];
  };
  return Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => letterAt(y * width + x)).join(''),
  );
}

export const pictureOf = async (file: Uint8Array, tolerance = 0) => draw(await decodeImage(file), tolerance);
export const pixelsOf = async (file: Uint8Array) => [...(await decodeImage(file)).data];

/** "reason: message" for a refused file. Any other error fails the test. */
export async function refusalOf(file: Uint8Array) {
  try {
    await decodeImage(file);
    return 'accepted';
  } catch (error) {
    if (error instanceof ImageError) return `${error.reason}: ${error.message}`;
    throw error;
  }
}
