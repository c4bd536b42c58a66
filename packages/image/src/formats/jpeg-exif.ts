import { ByteReader } from '../byte-reader.ts';
import { ImageError } from '../image-error.ts';
import type { Orientation } from '../orientation.ts';

const ORIENTATION_TAG = 0x0112;

/** By the tag's value. */
const ORIENTATIONS: Readonly<Partial<Record<number, Orientation>>> = {
  2: { flipX: true },
  3: { flipX: true, flipY: true },
  4: { flipY: true },
  5: { transpose: true },
  6: { transpose: true, flipX: true },
  7: { transpose: true, flipX: true, flipY: true },
  8: { transpose: true, flipY: true },
};

/** How the EXIF data, a small TIFF file, says to turn the picture. */
export function exifOrientation(exif: Uint8Array): Orientation {
  const tiff = new ByteReader(exif, exif[0] === 'I'.charCodeAt(0) ? 'little-endian' : 'big-endian');
  try {
    const directoryAt = tiff.skip(4).u32();
    for (let entries = tiff.seek(directoryAt).u16(); entries > 0; entries--) {
      const entry = tiff.section(12);
      if (entry.u16() === ORIENTATION_TAG) return ORIENTATIONS[entry.skip(6).u16()] ?? {};
    }
  } catch (error) {
    // As in any viewer, broken metadata doesn't spoil a sound picture.
    if (!(error instanceof ImageError)) throw error;
  }
  return {};
}
