import type { Rect } from '@tickloom/grid';
import { type Atlas, packAtlas } from './atlas.ts';
import { cutOut, loadImage } from './image-file.ts';

/** Where the sprites lie on a sheet, in pixels: one frame each, or a list of frames. */
export interface Sheet<Name extends string = string> {
  /** By name: the rectangle of a sprite in the image, in pixels, or one for each of its frames. */
  readonly frames: Readonly<Record<Name, Rect | readonly Rect[]>>;
}

/** Loads an image file and cuts it into sprites. Hand the atlas to `stage.own`, or destroy it yourself. */
export async function loadAtlas<Name extends string>(url: string | URL, { frames }: Sheet<Name>): Promise<Atlas<Name>> {
  const sheet = await loadImage(url, `The sprite sheet ${url}`);
  return packAtlas<Name, Rect | readonly Rect[]>(frames, (name, places) => {
    const list = [places].flat();
    if (list.length === 0) throw new RangeError(`Sprite "${name}" has no frames.`);
    return list.map(({ x, y, width, height }) => {
      if (!(x >= 0 && y >= 0 && width > 0 && height > 0 && x + width <= sheet.width && y + height <= sheet.height)) {
        throw new RangeError(
          `Sprite "${name}" has a frame of ${width} x ${height} at ${x},${y}, ` +
            `which is not within the sheet of ${sheet.width} x ${sheet.height}.`,
        );
      }
      return cutOut(sheet, { x, y, width, height });
    });
  });
}
