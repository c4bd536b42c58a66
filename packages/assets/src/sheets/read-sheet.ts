import type { Picture } from '../data/picture.ts';
import type { Sprite, SpriteFrame, SpriteTag } from '../data/sprite.ts';
import { damaged } from '../files/fault.ts';
import { resolvePath, withoutEnding } from '../files/paths.ts';
import { check } from '../files/schema.ts';
import { type SheetFrame, sheetSchema } from './schemas.ts';
import { checkTags } from './tags.ts';

/** Reads the JSON that Aseprite or TexturePacker writes beside a sprite sheet. */
export function readSheet(path: string, document: unknown): Sprite {
  const { meta, animations, ...sheet } = check(sheetSchema, document);
  const textures = sheet.textures.length > 0 ? sheet.textures : [{ image: meta.image, frames: sheet.frames }];
  const pictures = textures.map(({ image }): Picture => {
    // Aseprite names no picture when the JSON is exported by itself.
    const file = image ? resolvePath(path, image) : `${withoutEnding(path)}.png`;
    return { path: file, url: file };
  });
  const frames = textures.flatMap((texture, picture) => texture.frames.map((frame) => frameOf(frame, picture)));
  if (frames.length === 0) throw damaged('it has no frames');
  const tags = [...checkTags(meta.frameTags, frames.length), ...tagAnimations(animations, frames)];
  const width = frames.reduce((widest, frame) => Math.max(widest, frame.sourceWidth), 0);
  const height = frames.reduce((tallest, frame) => Math.max(tallest, frame.sourceHeight), 0);
  return { width, height, frames, tags, slices: meta.slices, pictures };
}

function frameOf(
  { filename, frame, duration, spriteSourceSize, sourceSize, rotated }: SheetFrame,
  picture: number,
): SpriteFrame {
  return {
    name: filename,
    picture,
    ...frame,
    seconds: duration / 1000,
    offsetX: spriteSourceSize.x,
    offsetY: spriteSourceSize.y,
    sourceWidth: sourceSize?.w ?? frame.width,
    sourceHeight: sourceSize?.h ?? frame.height,
    rotated,
  };
}

/** A tag is a run of frames, so an animation whose frames are not in a run gets copies of them, added to `frames`. */
function tagAnimations(animations: Readonly<Record<string, readonly string[]>>, frames: SpriteFrame[]): SpriteTag[] {
  const indices = new Map(frames.map(({ name }, index) => [name, index]));
  return Object.entries(animations).map(([name, members]) => {
    const run = members.map((member) => {
      const index = indices.get(member);
      if (index !== undefined) return index;
      throw damaged(`the animation "${name}" has the frame "${member}", which is not there`);
    });
    if (run.length === 0) throw damaged(`the animation "${name}" has no frames`);
    const inOrder = run.every((index, at) => index === run[0] + at);
    const from = inOrder ? run[0] : frames.length;
    if (!inOrder) for (const index of run) frames.push(frames[index]);
    return { name, from, to: from + run.length - 1, direction: 'forward', repeat: 0, data: '' };
  });
}
