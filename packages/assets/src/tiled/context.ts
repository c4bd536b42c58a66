import type { Files } from '../files/files.ts';
import { resolvePath } from '../files/paths.ts';
import type { Palette } from '../levels/palette.ts';
import type { TileSize } from '../levels/places.ts';
import { type PictureList, pictureOf } from '../pictures/picture-list.ts';
import type { PropertyReader } from './properties.ts';
import type { TiledImage } from './schemas.ts';

/** What the parts of one map share while it is read. */
export interface MapContext extends TileSize {
  readonly files: Files;
  /** Of the map's file. */
  readonly path: string;
  readonly properties: PropertyReader;
  readonly pictures: PictureList;
  readonly palette: Palette;
}

/** Adds an image that `holder` names to the level's pictures, and returns its index. */
export async function addImage({ files, pictures }: MapContext, image: TiledImage, holder: string): Promise<number> {
  const source = { file: resolvePath(holder, image.image), referrer: holder };
  return pictures.add(await pictureOf(files, source, image.transparentcolor?.rgb));
}
