import { deflateSync, gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { loadFrom, pngOf, refusal } from '../files.fixture.ts';
import { readLevels, readPicture } from '../index.ts';
import { csvLayer, read, tmx, tsx } from './maps.fixture.ts';

const [FLIP_X, FLIP_Y, DIAGONAL, HEXAGONAL] = [2 ** 31, 2 ** 30, 2 ** 29, 2 ** 28];
const GIDS = [1, 0, 2, 8, 2 + FLIP_X, 1];
const BYTES = Buffer.from(Uint32Array.from(GIDS).buffer);
/** A frame of one segment and one raw block. */
const ZSTD = Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0x20, 24, (24 << 3) | 1, 0, 0, ...BYTES]);
/** The ids 1, 2, 3 and 4, 1,024 times over, as the zstd command packs them. */
const ZSTD_SAMPLE = 'KLUv/QRYxQAAgAEAAAACAAAAAwAAAAQAAAABANr/8HMJhTeUaw==';

const packed = (compression, bytes) =>
  `<layer name="Ground"><data encoding="base64" compression="${compression}">\n ${bytes.toString('base64')}\n</data></layer>`;
const jsonMap = (layer) => ({
  ...{ width: 3, height: 2, tilewidth: 16, tileheight: 16, tilesets: [{ firstgid: 1, source: 'ground.tsx' }] },
  layers: [{ type: 'tilelayer', name: 'Ground', width: 3, height: 2, ...layer }],
});
const idsOf = ({ layers, tiles }) => layers[0].cells.map((cell) => tiles[cell - 1]?.id ?? null);
const one = (gid) => csvLayer([gid, 0, 0, 0, 0, 0]);

describe('tile layers', () => {
  it('have tiles for drawing, and kinds for rules', async () => {
    const town = await read(tmx(csvLayer(GIDS)));
    expect(town).toMatchObject({ name: 'town', width: 3, height: 2, tileWidth: 16 });
    expect(idsOf(town)).toEqual([0, null, 1, 7, 1, 0]);
    expect(town.grids[0].cells).toEqual([1, 0, 2, 1, 3, 1]);
    expect(town.grids[0].kinds).toEqual([
      { class: '', properties: {}, flipX: false, flipY: false },
      { class: 'wall', properties: { cost: 3 }, flipX: false, flipY: false },
      { class: 'wall', properties: { cost: 3 }, flipX: true, flipY: false },
    ]);
  });

  it.each([
    [
      'XML',
      tmx(
        `<layer name="Ground"><data>${GIDS.map((gid) => (gid ? `<tile gid="${gid}"/>` : '<tile/>')).join('')}</data></layer>`,
      ),
    ],
    ['base64', tmx(packed('', BYTES))],
    ['zlib', tmx(packed('zlib', deflateSync(BYTES)))],
    ['gzip', tmx(packed('gzip', gzipSync(BYTES)))],
    ['zstd', tmx(packed('zstd', ZSTD))],
    ['JSON, with an XML tileset', jsonMap({ data: GIDS })],
    [
      'JSON and zlib',
      jsonMap({ encoding: 'base64', compression: 'zlib', data: deflateSync(BYTES).toString('base64') }),
    ],
  ])('read from %s as from CSV', async (_name, map) => {
    expect(await read(map)).toEqual(await read(tmx(csvLayer(GIDS))));
  });

  it('read from compressed zstd blocks', async () => {
    const map = tmx(packed('zstd', Buffer.from(ZSTD_SAMPLE, 'base64'))).replace(
      'width="3" height="2"',
      'width="64" height="64"',
    );
    expect(idsOf(await read(map))).toEqual(Array.from({ length: 4096 }, (_, at) => at % 4));
  });

  it('have all four flip bits taken off their ids', async () => {
    const { tiles } = await read(
      tmx(csvLayer([FLIP_X, FLIP_Y, DIAGONAL, FLIP_X + FLIP_Y + DIAGONAL, HEXAGONAL, 0].map((bits) => bits + 3))),
    );
    expect(tiles.map(({ id, flipX, flipY, flipDiagonal }) => [id, +flipX, +flipY, +flipDiagonal])).toEqual([
      [2, 1, 0, 0],
      [2, 0, 1, 0],
      [2, 0, 0, 1],
      [2, 1, 1, 1],
      [2, 0, 0, 0],
    ]);
  });

  it('of an infinite map begin at its top left chunk, and its objects move with them', async () => {
    const chunk = (x, y, gids) => `<chunk x="${x}" y="${y}" width="2" height="1">${gids}</chunk>`;
    const layers = `<layer><data encoding="csv">${chunk(-2, -1, '1,2')}${chunk(0, 0, '3,4')}</data></layer>
      <objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup>`;
    const town = await read(tmx(layers, 'infinite="1"'));
    expect(town).toMatchObject({ width: 4, height: 2, worldX: -2, worldY: -1, objects: [{ x: 2, y: 1 }] });
    expect(idsOf(town)).toEqual([0, 1, null, null, null, null, 2, 3]);
  });

  it('take what their groups hand down', async () => {
    const look = 'offsetx="3" opacity="0.5" parallaxx="0.5"';
    const groups = `<group name="Far" ${look} tintcolor="#ff8000"><group name="Off" visible="0">
      ${csvLayer(GIDS, `${look} tintcolor="#80ffff"`)}</group></group>`;
    expect((await read(tmx(groups))).layers).toMatchObject([
      { groups: ['Far', 'Off'], visible: false, offsetX: 6, opacity: 0.25, parallaxX: 0.25, tint: 0x808000 },
    ]);
  });
});

describe('tilesets', () => {
  const tileOf = async (tileset, gid) => (await read(tmx(one(gid)), { 'maps/ground.tsx': tileset })).tiles[0];

  it('tell margin from spacing', async () => {
    expect((await tileOf(tsx('', 'margin="1" spacing="2"'), 7)).frames).toMatchObject([{ x: 37, y: 19, width: 16 }]);
  });

  it('stand a tall tile on its cell, moved by a negative offset', async () => {
    const tall = tsx('<tileoffset x="-4" y="-2"/>').replace('tileheight="16"', 'tileheight="40"');
    expect(await tileOf(tall, 1)).toMatchObject({ width: 16, height: 40, offsetX: -4, offsetY: -26 });
  });

  it('animate tiles', async () => {
    const frames = '<frame tileid="4" duration="100"/><frame tileid="5" duration="250"/>';
    expect((await tileOf(tsx(`<tile id="0"><animation>${frames}</animation></tile>`), 1)).frames).toMatchObject([
      { x: 0, y: 16, seconds: 0.1 },
      { x: 16, y: 16, seconds: 0.25 },
    ]);
  });

  it('may be collections, with gaps in their ids and parts of pictures', async () => {
    const collection = `<tileset tilewidth="32" tileheight="48" tilecount="2" columns="0">
      <tile id="0"><image source="tree.png" width="32" height="48"/></tile>
      <tile id="9" x="4" y="6" width="8" height="10"><image source="props.png" width="64" height="64"/></tile></tileset>`;
    expect(await tileOf(collection, 10)).toMatchObject({
      id: 9,
      frames: [{ picture: 1, x: 4, y: 6, width: 8, height: 10 }],
    });
    expect((await refusal(tileOf(collection, 5))).message).toContain(
      'has tile 5 at 0, 0, which is in none of its tilesets',
    );
  });

  it('name pictures from their own folder, and may be JSON', async () => {
    const tileset = { tilewidth: 16, tileheight: 16, columns: 1, tilecount: 1, image: '..\\art\\tiles.png' };
    const town = await read(tmx(one(1), '', '../sets/deep/ground.tsj'), { 'sets/deep/ground.tsj': tileset });
    expect(town.pictures).toEqual([{ path: 'sets/art/tiles.png', url: 'sets/art/tiles.png' }]);
  });

  it('may be embedded, leave out their size, and have a transparent colour', async () => {
    const map = `<map width="1" height="1" tilewidth="1" tileheight="1">
      <tileset firstgid="1" tilewidth="1" tileheight="1"><image source="old.png" trans="ff00ff"/></tileset>
      <layer><data encoding="csv">2</data></layer></map>`;
    const load = loadFrom({ 'old.tmx': map, 'old.png': await pngOf([255, 0, 255, 255], [9, 9, 9, 255]) });
    const [{ tiles, pictures }] = await readLevels('old.tmx', load);
    expect(tiles[0].frames).toMatchObject([{ x: 1 }]);
    expect([...(await readPicture(pictures[0], load)).data]).toEqual([0, 0, 0, 0, 9, 9, 9, 255]);
  });
});

it('reads image layers and the look of the map', async () => {
  const sky = '<imagelayer name="Sky" offsety="-8" repeatx="1"><image source="sky.png"/></imagelayer><imagelayer/>';
  const town = await read(tmx(sky, 'backgroundcolor="#203040" renderorder="left-up" parallaxoriginx="24"'));
  expect(town).toMatchObject({ background: 0x203040, renderOrder: 'left-up', parallaxOriginX: 24 });
  expect(town.layers[0]).toMatchObject({ type: 'image', picture: 1, offsetY: -8, repeatX: true, repeatY: false });
  expect(town.layers[1]).not.toHaveProperty('picture');
});

it.each(['isometric', 'staggered', 'hexagonal'])('refuses a map that is %s by that name', async (orientation) => {
  expect(await refusal(read(tmx('').replace('orthogonal', orientation)))).toMatchObject({
    reason: 'unsupported',
    message: `"maps/town.tmx" can't be read: the map is "${orientation}", and only orthogonal maps are read.`,
  });
});
