import { encodePng } from '@tickloom/image';
import jpeg from 'jpeg-js';

const bytes = (...parts) =>
  new Uint8Array(parts.flat(3).flatMap((part) => (typeof part === 'string' ? [...Buffer.from(part, 'latin1')] : part)));
const zeros = (count) => Array(count).fill(0);
const le16 = (value) => [value & 255, value >> 8];
const le32 = (value) => [...le16(value & 0xffff), ...le16(value >> 16)];
const be16 = (value) => le16(value).reverse();
const pixelsOf = ({ data }) => Array.from({ length: data.length / 4 }, (_, at) => [...data.slice(at * 4, at * 4 + 3)]);
const asBgr = (image) => pixelsOf(image).map((pixel) => pixel.reverse());

/** Nine bits a code, with the table cleared before it can grow. The palette is the eight corners of the RGB cube. */
function gif(image) {
  const size = [le16(image.width), le16(image.height)];
  const palette = zeros(256).map((_, index) => [4, 2, 1].map((bit) => (index & bit ? 255 : 0)));
  const codes = pixelsOf(image).flatMap(([red, green, blue]) => [256, (red & 4) | (green & 2) | (blue & 1)]);
  const stream = zeros(Math.ceil(((codes.length + 1) * 9) / 8));
  [...codes, 257].forEach((code, index) => {
    for (let bit = 0, at = index * 9; bit < 9; bit++, at++) stream[at >> 3] |= ((code >> bit) & 1) << (at & 7);
  });
  const blocks = stream.map((byte) => [1, byte]);
  return bytes('GIF89a', size, 0x87, 0, 0, palette, ',', zeros(4), size, 0, 8, blocks, 0, ';');
}

/** Writers of the plainest file of each format, for opaque pictures in pure colours whose width is a multiple of 4. */
export const WRITERS = {
  png: encodePng,
  gif,
  jpg: (image) => new Uint8Array(jpeg.encode(image, 95).data),
  pnm: (image) => bytes(`P6 ${image.width} ${image.height} 255\n`, pixelsOf(image)),
  tga: (image) => bytes(0, 0, 2, zeros(9), le16(image.width), le16(image.height), 24, 0x20, asBgr(image)),
  bmp: (image) =>
    bytes('BM', [0, 0, 54, 40, image.width, -image.height].map(le32), 1, 0, 24, 0, zeros(24), asBgr(image)),
  psd: (image) =>
    bytes(
      '8BPS',
      [1, 0, 0, 0, 3, 0, image.height, 0, image.width, 8, 3].map(be16),
      zeros(14),
      [0, 1, 2].map((channel) => pixelsOf(image).map((pixel) => pixel[channel])),
    ),
  hdr: (image) =>
    bytes(
      `#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y ${image.height} +X ${image.width}\n`,
      pixelsOf(image).map((pixel) => [...pixel, 128]),
    ),
  pic: (image) =>
    bytes(
      '\x53\x80\xf6\x34',
      zeros(84),
      'PICT',
      be16(image.width),
      be16(image.height),
      zeros(8),
      0,
      8,
      0,
      0xe0,
      pixelsOf(image),
    ),
};
