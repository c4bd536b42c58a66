import { expect, it } from 'vitest';
import { be16, png, zeros } from '../files.fixture.ts';
import { pictureOf, pixelsOf, refusalOf } from '../pictures.fixture.ts';

const greysOf = async (file: Uint8Array) => (await pixelsOf(file)).filter((_, at) => at % 4 === 0);

it.each([
  ['none', 0, [1, 2, 3]],
  ['left', 1, [1, 3, 6]],
  ['up', 2, [11, 52, 23]],
  ['average', 3, [6, 30, 28]],
  ['Paeth', 4, [11, 52, 23]],
])('undoes the %s filter', async (_, filter, row) => {
  expect(await greysOf(png({ size: [3, 2] }, 0, 10, 50, 20, filter, 1, 2, 3))).toEqual([10, 50, 20, ...row]);
});

it('spreads shallow greys over the whole range', async () => {
  expect(await greysOf(png({ size: [4, 1], depth: 2 }, 0, 0b00011011))).toEqual([0, 85, 170, 255]);
});

it('takes transparency from a channel, the palette or a key colour', async () => {
  expect(await pixelsOf(png({ type: 4 }, 0, 10, 20))).toEqual([10, 10, 10, 20]);
  const chunks = { PLTE: [0, 0, 0, 255, 0, 0], tRNS: [0] };
  expect(await pictureOf(png({ size: [2, 1], type: 3, chunks }, 0, 0, 1))).toEqual(['.r']);
  const keyed = png({ size: [2, 1], depth: 16, chunks: { tRNS: be16(1) } }, 0, be16(0, 1));
  expect(await pictureOf(keyed)).toEqual(['k.']);
});

it('stops inflating pixels once they pass the stated size', async () => {
  expect(await refusalOf(png({}, zeros(20_000_000)))).toMatch(/^damaged: .*more pixels than its size allows/);
});

it.each(['zTXt', 'iTXt', 'iCCP'])('never inflates %s', async (name) => {
  expect(await pictureOf(png({ chunks: { [name]: 'key\0\0not a zlib stream' } }, 0, 255))).toEqual(['w']);
});

it('refuses missing rows, a missing colour and a failed checksum', async () => {
  expect(await refusalOf(png({ size: [1, 2] }, 0, 0))).toMatch(/^damaged: .*incomplete/);
  expect(await refusalOf(png({ type: 3 }, 0, 0))).toMatch(/^damaged: .*palette/);
  expect(await refusalOf(png({}, 0, 0).with(43, 9))).toMatch(/^damaged: .*IDAT.*checksum/);
});

it.each(['PLTE', 'tRNS', 'IDAT'])('refuses a damaged name of %s, wherever the damage is', async (name) => {
  const file = png({ type: 3, chunks: { PLTE: [0, 0, 0], tRNS: [0] } }, 0, 0);
  for (let letter = 0; letter < 4; letter++) {
    const at = Buffer.from(file).indexOf(name) + letter;
    expect(await refusalOf(file.with(at, file[at] ^ 0x20))).toMatch(new RegExp(`^damaged: .*name of its ${name}`));
  }
});

it('reads a file whose metadata alone is damaged', async () => {
  const file = png({ chunks: { tEXt: 'Title\0maze' } }, 0, 255);
  expect(await pictureOf(file.with(Buffer.from(file).indexOf('maze'), 0))).toEqual(['w']);
});
