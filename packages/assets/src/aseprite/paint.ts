import type { RgbaImage } from '@tickloom/image';
import { type BlendMode, scale } from './blend-modes.ts';

/** How an image goes onto another. */
export interface Brush {
  readonly x: number;
  readonly y: number;
  /** From 0 to 255. */
  readonly opacity: number;
  readonly mode: BlendMode | undefined;
}

type Bytes = Uint8ClampedArray;

/** A transparent image. */
export function createImage(width: number, height: number): RgbaImage {
  return { width, height, data: new Uint8ClampedArray(width * height * 4) };
}

/** Draws an image over a canvas with Aseprite's own integer arithmetic, so that the pixels are those it exports. */
export function paint(canvas: RgbaImage, image: RgbaImage, { x: left, y: top, opacity, mode }: Brush): void {
  const [startX, endX] = [Math.max(0, -left), Math.min(image.width, canvas.width - left)];
  const [startY, endY] = [Math.max(0, -top), Math.min(image.height, canvas.height - top)];
  const mix = mode && mixer(mode, opacity);
  for (let y = startY; y < endY; y++) {
    for (let x = startX; x < endX; x++) {
      const from = (y * image.width + x) * 4;
      if (image.data[from + 3] === 0) continue;
      const to = ((top + y) * canvas.width + left + x) * 4;
      if (mix && canvas.data[to + 3] > 0) mix(canvas.data, to, image.data, from);
      else cover(canvas.data, to, image.data, from, opacity);
    }
  }
}

/** The normal mode, with straight alpha. */
function cover(target: Bytes, to: number, source: Bytes, from: number, opacity: number): void {
  const alpha = scale(source[from + 3], opacity);
  if (alpha === 0) return;
  const total = alpha + target[to + 3] - scale(target[to + 3], alpha);
  for (let channel = 0; channel < 3; channel++) {
    target[to + channel] += Math.trunc(((source[from + channel] - target[to + channel]) * alpha) / total);
  }
  target[to + 3] = total;
}

/** Any other mode fades towards the normal one as the backdrop grows transparent. */
function mixer(mode: BlendMode, opacity: number): (target: Bytes, to: number, source: Bytes, from: number) => void {
  const mixed = new Uint8ClampedArray(4);
  const blended = new Uint8ClampedArray(4);
  return (target, to, source, from) => {
    const backdropAlpha = target[to + 3];
    mixed.set(mode([target[to], target[to + 1], target[to + 2]], [source[from], source[from + 1], source[from + 2]]));
    mixed[3] = source[from + 3];
    for (let channel = 0; channel < 4; channel++) blended[channel] = target[to + channel];
    cover(blended, 0, mixed, 0, opacity);
    cover(target, to, source, from, opacity);
    const overlap = scale(backdropAlpha, scale(source[from + 3], opacity));
    for (let channel = 0; channel < 3; channel++) {
      const nearer = target[to + channel] + scale(blended[channel] - target[to + channel], backdropAlpha);
      target[to + channel] = nearer + scale(blended[channel] - nearer, overlap);
    }
  };
}
