import { readFile } from 'node:fs/promises';

const dataUrl = async (path) => `data:image/png;base64,${await readFile(path, 'base64')}`;

/**
 * Draws a level on an easel's page, and compares it with a PNG file on black. `corner` is the level's pixel at the
 * file's top left. Counts the pixels that are `lit` in the file, and those `wrong` by more than `tolerance` of 255.
 */
export async function compareLevel(page, level, file, { corner = { x: 0, y: 0 }, seconds = 0, tolerance = 0 } = {}) {
  const embed = async ({ path, url }) => ({ path, url: url.startsWith('data:') ? url : await dataUrl(url) });
  const embedded = JSON.stringify({ ...level, pictures: await Promise.all(level.pictures.map(embed)) });
  return page.evaluate(compareInPage, { embedded, url: await dataUrl(file), corner, seconds, tolerance });
}

async function compareInPage({ embedded, url, corner, seconds, tolerance }) {
  const level = JSON.parse(embedded);
  const image = Object.assign(new Image(), { src: url });
  await image.decode();
  const { width, height } = image;
  const context = new OffscreenCanvas(width, height).getContext('2d');
  context.fillRect(0, 0, width, height);
  context.drawImage(image, 0, 0);
  const theirs = context.getImageData(0, 0, width, height).data;

  const tileSize = level.tileWidth;
  const { stage, shoot, lookAt } = await easel({ map: [1, 1], tileSize, pixels: [width, height] });
  const art = stage.own(await renderer.loadLevelArt(level));
  stage.add(renderer.levelLayer({ art, objects: () => true, background: false }));
  lookAt(corner.x / tileSize, corner.y / tileSize);
  const ours = shoot(seconds).data;
  const picture = stage.canvas.toDataURL();
  stage.destroy();

  const found = { lit: 0, wrong: 0, worst: 0, picture };
  for (let at = 0; at < theirs.length; at += 4) {
    const off = Math.max(...[0, 1, 2].map((channel) => Math.abs(ours[at + channel] - theirs[at + channel])));
    if (theirs[at] + theirs[at + 1] + theirs[at + 2] > 0) found.lit++;
    if (off > tolerance) found.wrong++;
    found.worst = Math.max(found.worst, off);
  }
  return found;
}
