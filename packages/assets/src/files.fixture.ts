import { encodePng } from '@tickloom/image';
import { AssetError, type Load } from './index.ts';

/** Files by path. An object stands for its JSON. */
export type Folder = Record<string, string | Uint8Array | object>;

export function bytesOf(content: Folder[string]): Uint8Array {
  if (content instanceof Uint8Array) return content;
  return new TextEncoder().encode(typeof content === 'string' ? content : JSON.stringify(content, undefined, 1));
}

export function loadFrom(folder: Folder): Load {
  return async (path) => {
    if (!Object.hasOwn(folder, path)) throw new Error('no such file');
    return bytesOf(folder[path]);
  };
}

/** The `AssetError` that a reading must end in. */
export async function refusal(reading: Promise<unknown>): Promise<AssetError> {
  const outcome = await reading.catch((error: unknown) => error);
  if (outcome instanceof AssetError) return outcome;
  throw outcome instanceof Error ? outcome : new Error('It was not refused.');
}

/** A PNG of one row of RGBA pixels. */
export function pngOf(...pixels: number[][]): Promise<Uint8Array> {
  return encodePng({ width: pixels.length, height: 1, data: new Uint8ClampedArray(pixels.flat()) });
}
