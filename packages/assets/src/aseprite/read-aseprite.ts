import { MAX_IMAGE_SIDE, type RgbaImage } from '@tickloom/image';
import type { Picture } from '../data/picture.ts';
import type { Sprite, SpriteFrame } from '../data/sprite.ts';
import type { Budget } from '../files/limits.ts';
import { toPngUrl } from '../pictures/png-url.ts';
import { checkTags } from '../sheets/tags.ts';
import { drawFrame, spendOnFrames } from './composite.ts';
import { createImage, paint } from './paint.ts';
import { parseAseprite } from './parse.ts';

/** Pixels left clear between frames, so that smoothing never takes in a neighbour. */
const GAP = 1;

/** Composites every frame, and lays them out in rows on as few pictures as hold them. */
export async function readAseprite(bytes: Uint8Array, path: string, budget: Budget): Promise<Sprite> {
  const document = parseAseprite(bytes);
  spendOnFrames(document, document.frames, budget);
  const { width, height } = document;
  const fitting = (side: number): number => Math.floor((MAX_IMAGE_SIDE + GAP) / (side + GAP));
  const perPicture = fitting(width) * fitting(height);

  const frames: SpriteFrame[] = [];
  const pictures: Picture[] = [];
  while (frames.length < document.frames.length) {
    const batch = document.frames.slice(frames.length, frames.length + perPicture);
    const columns = Math.min(batch.length, fitting(width));
    const sheet = createImage(columns * (width + GAP) - GAP, Math.ceil(batch.length / columns) * (height + GAP) - GAP);
    for (const [at, frame] of batch.entries()) {
      const place = { x: (at % columns) * (width + GAP), y: Math.floor(at / columns) * (height + GAP) };
      paint(sheet, drawFrame(document, frame), { ...place, opacity: 255, mode: undefined });
      frames.push({
        name: String(frames.length),
        picture: pictures.length,
        ...place,
        width,
        height,
        seconds: frame.milliseconds / 1000,
        offsetX: 0,
        offsetY: 0,
        sourceWidth: width,
        sourceHeight: height,
        rotated: false,
      });
    }
    pictures.push({ path, url: await toPngUrl(sheet) });
  }
  return { width, height, frames, tags: checkTags(document.tags, frames.length), slices: document.slices, pictures };
}

/** What a level editor shows of a tileset that is an Aseprite file. */
export function drawFirstFrame(bytes: Uint8Array, budget: Budget): RgbaImage {
  const document = parseAseprite(bytes);
  spendOnFrames(document, document.frames.slice(0, 1), budget);
  return drawFrame(document, document.frames[0]);
}
