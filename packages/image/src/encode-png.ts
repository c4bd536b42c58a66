import { damaged } from './image-error.ts';
import { checkDimensions } from './limits.ts';

/**
 * Writes RGBA pixels, such as an `RgbaImage` or a canvas's `ImageData`, as the bytes of a PNG file. The encoder is loaded
 * on first use. Rejects with an `ImageError` if a side is past the limit or `data` is not four bytes a pixel.
 */
export async function encodePng(image: {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array | Uint8ClampedArray;
}): Promise<Uint8Array<ArrayBuffer>> {
  const { width, height, data } = image;
  checkDimensions(width, height);
  const needed = width * height * 4;
  if (data.length !== needed) throw damaged(`${width} x ${height} pixels take ${needed} bytes, not ${data.length}`);
  const { encode } = await import('./formats/png-writer.ts');
  return encode(width, height, data);
}
