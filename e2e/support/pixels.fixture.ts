import { decodeImage } from '@tickloom/image';

/** What the user sees of a game's picture, without its focus ring and the lines that lie over it. */
export function photograph(root) {
  return root
    .locator('canvas')
    .screenshot({ style: '.tl-overlays, .tl-backdrop, .tl-timeline p { visibility: hidden }' });
}

/** The colours of a game's picture, as `0xrrggbb`. A rim of two pixels, which a screenshot may round, is left out. */
export async function coloursOf(root) {
  const { width, height, data } = await decodeImage(await photograph(root));
  const colours = new Set();
  for (let y = 2; y < height - 2; y++) {
    for (let x = 2; x < width - 2; x++) {
      const at = (y * width + x) * 4;
      colours.add((data[at] << 16) | (data[at + 1] << 8) | data[at + 2]);
    }
  }
  return [...colours];
}
