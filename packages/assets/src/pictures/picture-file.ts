import { decodeImage, type RgbaImage } from '@tickloom/image';
import type { Picture } from '../data/picture.ts';
import type { Files } from '../files/files.ts';
import { readPixels } from './pixels.ts';
import { fromPngUrl } from './png-url.ts';

/** Decodes the pixels that a reader made, or else the picture's file. */
export function readPictureFile(files: Files, { path, url }: Picture): Promise<RgbaImage> {
  const made = fromPngUrl(url);
  return made ? decodeImage(made) : readPixels(files, { file: path });
}
