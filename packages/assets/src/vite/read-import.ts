import { access } from 'node:fs/promises';
import { AssetError } from '../asset-error.ts';
import type { Level } from '../data/level.ts';
import type { Picture } from '../data/picture.ts';
import type { Sprite } from '../data/sprite.ts';
import { Files, missing } from '../files/files.ts';
import { readPixels } from '../pictures/pixels.ts';
import { toPngUrl } from '../pictures/png-url.ts';
import { readLevelsFrom } from '../read-levels.ts';
import { readSprite } from '../read-sprite.ts';
import { type Disk, findTiledProject } from './disk.ts';
import type { Import } from './imports.ts';

/** Browsers show these formats, and Vite can import a path that has none of these signs. */
const SERVED_AS_IT_IS = /^[^#?%]*\.(png|jpe?g|gif|webp|avif|bmp|svg)$/i;

/** Reads an imported file. Each picture in the result is either a file that a browser can show or a `data:` address. */
export async function readImport({ file, kind }: Import, disk: Disk): Promise<Sprite | Level | Level[]> {
  const files = new Files(disk.load);
  const prepared = new Map<string, Picture>();

  async function prepare(picture: Picture): Promise<Picture> {
    const { path, url } = picture;
    if (url !== path) return picture;
    const source = files.unloaded.get(path) ?? { file: path, referrer: file };
    if (!SERVED_AS_IT_IS.test(path)) return { path, url: await toPngUrl(await readPixels(files, source)) };
    await access(path).catch((cause: unknown) => {
      disk.files.add(path);
      throw missing(source, cause);
    });
    return picture;
  }

  async function withPictures<Asset extends Sprite | Level>(asset: Asset): Promise<Asset> {
    const pictures: Picture[] = [];
    for (const picture of asset.pictures) {
      const ready = prepared.get(picture.url) ?? (await prepare(picture));
      prepared.set(picture.url, ready);
      pictures.push(ready);
    }
    return { ...asset, pictures };
  }

  if (kind === 'sprite') return withPictures(await readSprite(file, disk.load));
  const project = /\.ldtk$/i.test(file) ? undefined : await findTiledProject(file);
  const levels: Level[] = [];
  for (const level of await readLevelsFrom(files, file, { project, list: disk.list })) {
    levels.push(await withPictures(level));
  }
  if (kind === 'levels') return levels;
  if (levels.length === 1) return levels[0];
  throw new AssetError('unknown-format', `holds ${levels.length} levels, so import it with ?levels.`, { file });
}
