import { expect, it } from 'vitest';
import { loadFrom, refusal } from '../files.fixture.ts';
import { readPicture, readSprite } from '../index.ts';
import {
  asepriteFile,
  cel,
  layer,
  linkedCel,
  palette,
  slice,
  TILE_FLIPS,
  tags,
  tilemapCel,
  tileset,
  userData,
} from './file.fixture.ts';

const [R, G, B, _] = [
  [255, 0, 0, 255],
  [0, 255, 0, 255],
  [0, 0, 255, 255],
  [0, 0, 0, 0],
];
const DOT = { width: 1, height: 1 };

const read = (file) => readSprite('hero.aseprite', loadFrom({ 'hero.aseprite': file }));

/** Each frame, as rows of pixels. */
async function framesOf(file) {
  const { frames, pictures } = await read(file);
  const images = await Promise.all(pictures.map((picture) => readPicture(picture, loadFrom({}))));
  return frames.map(({ picture, x, y, width, height }) =>
    Array.from({ length: height }, (_row, row) =>
      Array.from({ length: width }, (_column, column) => {
        const at = ((y + row) * images[picture].width + x + column) * 4;
        return [...images[picture].data.subarray(at, at + 4)];
      }),
    ),
  );
}

async function dotOf(chunks, header = {}) {
  return (await framesOf(asepriteFile({ ...DOT, ...header }, { chunks })))[0][0][0];
}

it('reads durations, tags in four directions, repeats, slices and their user data', async () => {
  const names = ['walk', 'back', 'sway', 'écho'];
  const chunks = [
    tags(...names.map((name, direction) => ({ name, from: 0, to: 1, direction, repeat: direction }))),
    userData('steps'),
    slice('hit', [0, 1, 2, 3, 4, 1, 1, 1, 2, -1, 5]),
    userData('sharp'),
  ];
  const sprite = await read(
    asepriteFile({ width: 8, height: 6 }, { milliseconds: 50, chunks }, { milliseconds: 250, chunks: [] }),
  );
  expect(sprite).toMatchObject({ width: 8, height: 6, frames: [{ seconds: 0.05 }, { seconds: 0.25 }] });
  expect(sprite.tags.map(({ name, direction, repeat, data }) => [name, direction, repeat, data])).toEqual([
    ['walk', 'forward', 0, 'steps'],
    ['back', 'reverse', 1, ''],
    ['sway', 'ping-pong', 2, ''],
    ['écho', 'ping-pong-reverse', 3, ''],
  ]);
  const key = {
    frame: 0,
    x: 1,
    y: 2,
    width: 3,
    height: 4,
    centre: { x: 1, y: 1, width: 1, height: 2 },
    pivot: { x: -1, y: 5 },
  };
  expect(sprite.slices).toEqual([{ name: 'hit', data: 'sharp', keys: [key] }]);
});

it('places raw, compressed and linked cels, and clips them to the sprite', async () => {
  const first = [
    layer('back'),
    layer('front'),
    cel(0, [[R, R]], { raw: true }),
    cel(
      1,
      [
        [G, B],
        [B, G],
      ],
      { x: 1, y: -1 },
    ),
  ];
  const file = asepriteFile({ width: 3, height: 1 }, { chunks: first }, { chunks: [linkedCel(0, 0)] });
  expect(await framesOf(file)).toEqual([[[R, B, G]], [[R, R, _]]]);
});

it('leaves out hidden layers, the layers of hidden groups and reference layers', async () => {
  const layers = [
    layer('shown'),
    layer('hidden', { flags: 0 }),
    layer('group', { flags: 0, type: 1 }),
    layer('member', { depth: 1 }),
    layer('sketch', { flags: 65 }),
  ];
  expect(await dotOf([...layers, cel(0, [[R]]), cel(1, [[G]]), cel(3, [[G]]), cel(4, [[G]])])).toEqual(R);
});

it('draws a cel later by its z-index', async () => {
  expect(await dotOf([layer('a'), layer('b'), cel(0, [[R]], { zIndex: 1 }), cel(1, [[G]])])).toEqual(R);
});

it("multiplies a cel's opacity by its layer's, and by its group's where groups are composited", async () => {
  expect(await dotOf([layer('a', { opacity: 128 }), cel(0, [[R]], { opacity: 128 })])).toEqual([255, 0, 0, 64]);
  const grouped = [layer('group', { type: 1, opacity: 128 }), layer('a', { depth: 1 }), cel(1, [[R]])];
  expect(await dotOf(grouped, { composesGroups: true })).toEqual([255, 0, 0, 128]);
  expect(await dotOf(grouped)).toEqual(R);
});

it('reads grey, and indexed colour with its transparent index', async () => {
  expect(await dotOf([layer('a'), cel(0, [[[90, 200]]])], { bits: 16 })).toEqual([90, 90, 90, 200]);
  const indexed = (flags) =>
    asepriteFile(
      { width: 2, height: 1, bits: 8, transparentIndex: 1 },
      { chunks: [palette([R, G]), layer('a', { flags }), cel(0, [[[0], [1]]])] },
    );
  expect(await framesOf(indexed(1))).toEqual([[[R, _]]]);
  expect(await framesOf(indexed(9))).toEqual([[[R, G]]]);
});

it('lays tilemap layers, with their flips', async () => {
  const tiles = tileset([
    [
      [_, _],
      [_, _],
    ],
    [
      [R, G],
      [B, _],
    ],
  ]);
  const cells = [0, 1, 1 + TILE_FLIPS.x, 1 + TILE_FLIPS.y, 1 + TILE_FLIPS.diagonal];
  const file = asepriteFile(
    { width: 10, height: 2 },
    { chunks: [tiles, layer('map', { type: 2 }), tilemapCel(0, cells)] },
  );
  expect((await framesOf(file))[0].map((row) => row.map((pixel) => '.RGB'[pixel.indexOf(255) + 1]).join(''))).toEqual([
    '..RGGRB.RB',
    '..B..BRGG.',
  ]);
});

// Worked out from the formulas of CSS's Compositing and Blending, for 200, 100, 50 under 100, 150, 250.
it.each([
  ['multiply', 1, [78, 59, 49]],
  ['screen', 2, [222, 191, 251]],
  ['overlay', 3, [188, 118, 98]],
  ['darken', 4, [100, 100, 50]],
  ['lighten', 5, [200, 150, 250]],
  ['colour dodge', 6, [255, 243, 255]],
  ['colour burn', 7, [115, 0, 46]],
  ['hard light', 8, [157, 127, 247]],
  ['soft light', 9, [191, 111, 111]],
  ['difference', 10, [100, 50, 200]],
  ['exclusion', 11, [143, 132, 202]],
  ['hue', 12, [78, 128, 228]],
  ['saturation', 13, [200, 100, 50]],
  ['colour', 14, [78, 128, 228]],
  ['luminosity', 15, [221, 121, 71]],
  ['addition', 16, [255, 250, 255]],
  ['subtract', 17, [100, 0, 0]],
  ['divide', 18, [255, 170, 51]],
])('blends by %s', async (_name, blend, expected) => {
  const dot = await dotOf([
    layer('a'),
    layer('b', { blend }),
    cel(0, [[[200, 100, 50, 255]]]),
    cel(1, [[[100, 150, 250, 255]]]),
  ]);
  for (const [channel, value] of expected.entries()) expect(Math.abs(dot[channel] - value)).toBeLessThanOrEqual(1);
});

it('spreads frames over several pictures when one would be too large', async () => {
  const frames = [R, G].map((colour, at) => ({ chunks: [...(at ? [] : [layer('a')]), cel(0, [[colour]])] }));
  const wide = await read(asepriteFile({ width: 4096, height: 1 }, ...frames));
  expect(wide.frames.map(({ picture, x, y }) => [picture, x, y])).toEqual([
    [0, 0, 0],
    [0, 0, 2],
  ]);
  const large = await read(asepriteFile({ width: 2048, height: 2048 }, ...frames));
  expect(large.frames.map(({ picture }) => picture)).toEqual([0, 1]);
});

it('refuses a sprite past the limits, and a tag past its frames', async () => {
  const blank = { chunks: [] };
  expect((await refusal(read(asepriteFile({ width: 5000, height: 1 }, blank)))).message).toBe(
    '"hero.aseprite" is too large: the sprite is 5000 x 1 pixels, and the limit is 4096 a side.',
  );
  const many = asepriteFile({ width: 4096, height: 4096 }, ...new Array(100).fill(blank));
  expect((await refusal(read(many))).reason).toBe('too-large');
  const stray = asepriteFile(DOT, { chunks: [tags({ name: 'run', from: 0, to: 3 })] });
  expect((await refusal(read(stray))).message).toContain('the tag "run" runs from frame 0 to 3');
});
