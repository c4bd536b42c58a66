import { decodeImage, ImageError, type RgbaImage } from '@tickloom/image';
import { clauseOf, Fault } from '../files/fault.ts';
import type { Files, Source } from '../files/files.ts';

/** Both editors take an Aseprite file wherever they take a picture, and show its first frame. */
export function isAsepritePath(path: string): boolean {
  return /\.(aseprite|ase)$/i.test(path);
}

/** Loads and decodes an image, or the first frame of an Aseprite file. */
export function readPixels(files: Files, source: Source): Promise<RgbaImage> {
  return files.read(source, async (bytes) => {
    if (isAsepritePath(source.file)) {
      const { drawFirstFrame } = await import('../aseprite/read-aseprite.ts');
      return drawFirstFrame(bytes, files.budget);
    }
    const image = await decodeImage(bytes).catch((error: unknown) => {
      if (!(error instanceof ImageError)) throw error;
      const reason = error.reason === 'truncated' ? 'damaged' : error.reason;
      throw new Fault(reason, `can't be read as a picture. ${clauseOf(error)}.`, error);
    });
    files.budget.spend(image.width * image.height, 'pixels');
    return image;
  });
}

/** Makes every pixel of one colour, 0xRRGGBB, transparent. */
export function clearColour({ data }: RgbaImage, colour: number): void {
  for (let at = 0; at < data.length; at += 4) {
    if (((data[at] << 16) | (data[at + 1] << 8) | data[at + 2]) === colour) data.fill(0, at, at + 4);
  }
}
