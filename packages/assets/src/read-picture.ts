import type { RgbaImage } from '@tickloom/image';
import type { Picture } from './data/picture.ts';
import { Files, type Load } from './files/files.ts';

/** The pixels of a picture that `readLevels` or `readSprite` gave, for code that has no browser to load its `url`. */
export async function readPicture({ path, url }: Picture, load: Load): Promise<RgbaImage> {
  const { readPictureFile } = await import('./pictures/picture-file.ts');
  return readPictureFile(new Files(load), { path, url });
}
