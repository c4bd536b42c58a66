import { encodePng, type RgbaImage } from '@tickloom/image';
import { fromBase64, toBase64 } from '../files/base64.ts';

const PREFIX = 'data:image/png;base64,';

/** An image as the `data:` address of a PNG. */
export async function toPngUrl(image: RgbaImage): Promise<string> {
  return PREFIX + toBase64(await encodePng(image));
}

/** The PNG file within a `data:` address, or undefined for any other address. */
export function fromPngUrl(url: string): Uint8Array | undefined {
  return url.startsWith(PREFIX) ? fromBase64(url.slice(PREFIX.length)) : undefined;
}
