import type { ByteReader } from '../byte-reader.ts';
import { ImageError } from '../image-error.ts';

const TRANSPARENT_INDEX = 1047;
const VERSION_INFO = 1057;
const TRANSPARENCY_BLOCKS = ['Mtrn', 'Mt16', 'Mt32'];
const DEEP_LAYER_BLOCKS = ['Lr16', 'Lr32'];
const MIN_BLOCK_BYTES = 12;

/** Reads the image resources, and returns the palette index that is see-through, if there is one. */
export function readResources(resources: ByteReader): number | undefined {
  let transparentIndex: number | undefined;
  while (resources.remaining >= MIN_BLOCK_BYTES) {
    const id = resources.skip(4).u16();
    // The name, with its length byte, and the body are each padded to an even length.
    const length = resources.skip(resources.u8() | 1).u32();
    const body = resources.section(length);
    resources.skip(Math.min(length % 2, resources.remaining));
    if (id === TRANSPARENT_INDEX) transparentIndex = body.u16();
    if (id === VERSION_INFO && body.skip(4).u8() === 0) {
      const cure = 'Save it with Maximize Compatibility on, or as a PNG.';
      throw new ImageError('unsupported', `The PSD holds layers but no flattened picture. ${cure}`);
    }
  }
  return transparentIndex;
}

/** Whether the layer section marks the first spare channel as transparency. Otherwise it is just a saved selection. */
export function marksTransparency(section: ByteReader): boolean {
  if (section.remaining < 4) return false;
  if (hasNegativeCount(section.section(section.u32()))) return true;
  if (section.remaining < 4) return false;
  const globalMaskBytes = section.u32();
  section.skip(Math.min(globalMaskBytes, section.remaining));
  while (section.remaining >= MIN_BLOCK_BYTES && section.text(4) === '8BIM') {
    const key = section.text(4);
    const paddedLength = Math.ceil(section.u32() / 4) * 4;
    const body = section.section(Math.min(paddedLength, section.remaining));
    if (TRANSPARENCY_BLOCKS.includes(key) || (DEEP_LAYER_BLOCKS.includes(key) && hasNegativeCount(body))) return true;
  }
  return false;
}

function hasNegativeCount(layers: ByteReader): boolean {
  return layers.remaining >= 2 && layers.u16() >= 0x8000;
}
