import { createImage, type RgbaImage } from './rgba-image.ts';

/** How stored rows become the picture: swap rows with columns first, then mirror. Each defaults to false. */
export interface Orientation {
  readonly transpose?: boolean;
  readonly flipX?: boolean;
  readonly flipY?: boolean;
}

export function orient(stored: RgbaImage, { transpose, flipX, flipY }: Orientation): RgbaImage {
  if (!transpose && !flipX && !flipY) return stored;
  const image = transpose ? createImage(stored.height, stored.width) : createImage(stored.width, stored.height);
  const { width, height } = image;
  const source = new Uint32Array(stored.data.buffer);
  const target = new Uint32Array(image.data.buffer);
  for (let y = 0; y < height; y++) {
    const fromY = flipY ? height - 1 - y : y;
    for (let x = 0; x < width; x++) {
      const fromX = flipX ? width - 1 - x : x;
      target[y * width + x] = source[transpose ? fromX * height + fromY : fromY * width + fromX];
    }
  }
  return image;
}
