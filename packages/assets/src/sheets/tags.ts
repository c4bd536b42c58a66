import type { SpriteTag } from '../data/sprite.ts';
import { damaged } from '../files/fault.ts';

/** Refuses a tag that names frames which are not there. */
export function checkTags(tags: readonly SpriteTag[], frameCount: number): readonly SpriteTag[] {
  const stray = tags.find(({ from, to }) => from > to || to >= frameCount);
  if (!stray) return tags;
  throw damaged(
    `the tag "${stray.name}" runs from frame ${stray.from} to ${stray.to}, and the last is ${frameCount - 1}`,
  );
}
