import { execFileSync } from 'node:child_process';
import { readFile, writeFile } from 'node:fs/promises';
import { expect } from '@playwright/test';
import { readLevels } from '@tickloom/assets';
import { encodePng } from '@tickloom/image';
import { compareLevel } from './support/compare-level.fixture.ts';
import { onBothBackends, test } from './support/easel.fixture.ts';

/** Tiled's own program that draws a map. It is in Debian's `tiled`, unless the environment names another. */
const RASTERIZER = process.env.TMXRASTERIZER ?? 'tmxrasterizer';
const [COLUMNS, ROWS] = [8, 6];
const SHEET_SIDE = 48;

/** Every pixel is unlike its neighbours and some are clear, so that any slip of place, flip or order shows. */
function sheet() {
  const pixel = (at) => [(at * 37) % 256, (at * 11 + 90) % 256, 64 + (at % 191), at % 7 === 3 ? 0 : 255];
  const data = Uint8ClampedArray.from(Array.from({ length: SHEET_SIDE ** 2 }, (_, at) => pixel(at)).flat());
  return encodePng({ width: SHEET_SIDE, height: SHEET_SIDE, data });
}

const IMAGE = `<image source="sheet.png" width="${SHEET_SIDE}" height="${SHEET_SIDE}"/>`;
const [SMALL, WATER, TALL] = [1, 16, 17];
const TILESETS = `
  <tileset firstgid="${SMALL}" name="small" tilewidth="8" tileheight="8" margin="3" spacing="2" tilecount="16" columns="4">
    ${IMAGE}
    <tile id="15"><animation>
      <frame tileid="2" duration="100"/><frame tileid="7" duration="300"/><frame tileid="9" duration="100"/>
    </animation></tile>
  </tileset>
  <tileset firstgid="${TALL}" name="tall" tilewidth="12" tileheight="20" tilecount="8" columns="4">
    <tileoffset x="-2" y="3"/>${IMAGE}
  </tileset>`;

/** The three top bits of a tile's number flip it: in x, in y and diagonally. */
const flipped = (tile, flips) => tile + (flips % 8) * 2 ** 29;
const cells = (tileAt) => Array.from({ length: COLUMNS * ROWS }, (_, at) => tileAt(at)).join();
const layer = (tileAt, attributes = '') =>
  `<layer width="${COLUMNS}" height="${ROWS}" ${attributes}><data encoding="csv">${cells(tileAt)}</data></layer>`;
const object = (id, tile, box, more = '') => {
  const [x, y, width, height] = box;
  return `<object id="${id}" gid="${tile}" x="${x}" y="${y}" width="${width}" height="${height}" ${more}/>`;
};
const ground = layer((at) => SMALL + (at % 15));
const trees = layer((at) => (at % 3 === 2 ? 0 : TALL + (at % 8)));
const pond = layer((at) => flipped(WATER, at));

const MAPS = {
  'tiles with every flip': { layers: layer((at) => flipped(SMALL + (at % 15), at)) },
  'tall tiles with every flip': { layers: ground + layer((at) => (at % 5 ? 0 : flipped(TALL + (at % 3), at / 5))) },
  ...Object.fromEntries(
    ['right-down', 'right-up', 'left-down', 'left-up'].map((order) => [
      `tall tiles ${order}`,
      { order, layers: trees },
    ]),
  ),
  'an animation in its second frame': { seconds: 0.35, layers: pond },
  'an animation that has looped': { seconds: 0.95, layers: pond },
  'offsets and hidden layers in groups': {
    layers: `${ground}<group offsetx="3" offsety="1"><group offsety="4">${trees}</group></group>
      <group visible="0">${pond}</group>`,
  },
  'opacity and tint in groups': {
    // Qt rounds a colour after each step, and a graphics card only at the end.
    tolerance: 3,
    layers: `${ground}<group opacity="0.8" tintcolor="#ffc080">
      ${layer((at) => SMALL + (at % 4), 'opacity="0.5" tintcolor="#80ffff"')}</group>`,
  },
  'tile objects, stretched, flipped and turned': {
    layers: `<objectgroup>
      ${object(1, TALL, [20, 40, 12, 20])}${object(2, TALL + 1, [25, 31, 12, 20])}
      ${object(3, flipped(SMALL, 4), [2, 18, 16, 16])}${object(4, flipped(SMALL + 1, 2), [36, 12, 24, 8])}
      ${object(5, SMALL + 2, [44, 24, 8, 16], 'rotation="90"')}${object(6, SMALL, [0, 40, 8, 8], 'visible="0"')}
    </objectgroup>`,
  },
  'images, plain and repeating': {
    layers: `<imagelayer repeatx="1" offsetx="5">${IMAGE}</imagelayer>
      <imagelayer offsetx="9" offsety="7">${IMAGE}</imagelayer>`,
  },
};

onBothBackends(() => {
  test('maps are drawn as Tiled draws them, pixel for pixel', async ({ page }, info) => {
    await writeFile(info.outputPath('sheet.png'), await sheet());
    for (const [name, { layers, order = 'right-down', seconds = 0, tolerance }] of Object.entries(MAPS)) {
      const [map, theirs] = ['tmx', 'png'].map((ending) => info.outputPath(`${name}.${ending}`));
      await writeFile(
        map,
        `<map version="1.8" orientation="orthogonal" renderorder="${order}" width="${COLUMNS}" height="${ROWS}"
          tilewidth="8" tileheight="8">${TILESETS}${layers}</map>`,
      );
      execFileSync(RASTERIZER, ['--no-smoothing', '--advance-animations', `${seconds * 1000}`, map, theirs], {
        env: { ...process.env, QT_QPA_PLATFORM: 'offscreen' },
        stdio: 'pipe',
      });
      const [level] = await readLevels(map, readFile);
      const { lit, wrong, picture } = await compareLevel(page, level, theirs, { seconds, tolerance });
      if (wrong > 0) await writeFile(info.outputPath(`${name}, ours.png`), picture.split(',')[1], 'base64');
      expect(lit, name).toBeGreaterThan(500);
      expect.soft(wrong, name).toBe(0);
    }
  });
});
