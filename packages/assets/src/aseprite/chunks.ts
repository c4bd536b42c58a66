import type { SliceKey, SpriteSlice, SpriteTag } from '../data/sprite.ts';
import { damaged, unsupported } from '../files/fault.ts';
import { checkNesting } from '../files/limits.ts';
import type { Cursor } from './cursor.ts';
import type { AsepriteDocument, Cel, Layer, TileStrip } from './document.ts';

const LAYER_FLAGS = { visible: 1, background: 8, reference: 64 };
const LAYER_TYPES = { group: 1, tilemap: 2 };
const CEL_TYPES = { raw: 0, linked: 1, compressed: 2, tilemap: 3 };
const SLICE_FLAGS = { nineSlice: 1, pivot: 2 };
const TILESET_FLAGS = { external: 1, embedded: 2 };
const HAS_NAME = 1;
const HAS_TEXT = 1;
const DIRECTIONS = ['forward', 'reverse', 'ping-pong', 'ping-pong-reverse'] as const;

/** Finds the layer's group among those read so far. */
export function readLayer(chunk: Cursor, { layers, hasLayerOpacity }: AsepriteDocument): Layer {
  const [flags, type, depth] = [chunk.word(), chunk.word(), chunk.word()];
  chunk.skip(4);
  const [blendMode, opacity] = [chunk.word(), chunk.byte()];
  chunk.skip(3);
  const name = chunk.string();
  checkNesting(depth);
  let parent: number | undefined = layers.length > 0 ? layers.length - 1 : undefined;
  while (parent !== undefined && layers[parent].depth >= depth) parent = layers[parent].parent;
  if (depth > 0 && (parent === undefined || !layers[parent].isGroup)) throw damaged(`the layer "${name}" has no group`);
  const visible = (flags & LAYER_FLAGS.visible) !== 0 && (flags & LAYER_FLAGS.reference) === 0;
  return {
    name,
    isGroup: type === LAYER_TYPES.group,
    parent,
    depth,
    shown: visible && (parent === undefined || layers[parent].shown),
    isBackground: (flags & LAYER_FLAGS.background) !== 0,
    blendMode,
    opacity: hasLayerOpacity ? opacity : 255,
    tileset: type === LAYER_TYPES.tilemap ? chunk.dword() : undefined,
  };
}

/** Returns the index of the cel's layer, and the cel. */
export function readCel(chunk: Cursor, { layers, frames, pixelBytes }: AsepriteDocument): [number, Cel] {
  const layer = chunk.word();
  if (layer >= layers.length) throw damaged(`frame ${frames.length} has a cel on a layer that is not there`);
  const place = { x: chunk.short(), y: chunk.short(), opacity: chunk.byte() };
  const [type, zIndex] = [chunk.word(), chunk.short()];
  chunk.skip(5);
  if (type === CEL_TYPES.linked) {
    const original = frames[chunk.word()]?.cels.get(layer);
    if (!original) throw damaged(`frame ${frames.length} is linked to a cel that is not there`);
    return [layer, { ...original, ...place, zIndex }];
  }
  const cel = { ...place, zIndex, width: chunk.word(), height: chunk.word() };
  switch (type) {
    case CEL_TYPES.raw:
      return [layer, { ...cel, data: chunk.bytes(cel.width * cel.height * pixelBytes), compressed: false }];
    case CEL_TYPES.compressed:
      return [layer, { ...cel, data: chunk.bytes(), compressed: true }];
    case CEL_TYPES.tilemap: {
      const bits = chunk.word();
      if (bits !== 32) throw unsupported(`it has a tilemap of ${bits} bits a tile`);
      const masks = { id: chunk.dword(), flipX: chunk.dword(), flipY: chunk.dword(), flipDiagonal: chunk.dword() };
      chunk.skip(10);
      return [layer, { ...cel, masks, data: chunk.bytes(), compressed: true }];
    }
    default:
      throw unsupported(`it has a cel of the unknown type ${type}`);
  }
}

/** Returns the palette with the chunk's changes. Colours past 255, which no pixel can name, are dropped. */
export function readPalette(chunk: Cursor, before: Uint8Array): Uint8Array {
  const palette = before.slice();
  chunk.skip(4);
  const [first, last] = [chunk.dword(), chunk.dword()];
  chunk.skip(8);
  for (let index = first; index <= last; index++) {
    const flags = chunk.word();
    const colour = chunk.bytes(4);
    if (index * 4 < palette.length) palette.set(colour, index * 4);
    if (flags & HAS_NAME) chunk.string();
  }
  return palette;
}

/** The older chunks, which have runs of opaque colours with 8 or 6 bits a channel. */
export function readOldPalette(chunk: Cursor, before: Uint8Array, bits: 6 | 8): Uint8Array {
  const palette = before.slice();
  const widen = (channel: number): number => (bits === 8 ? channel : (channel << 2) | (channel >> 4));
  let index = 0;
  for (let runs = chunk.word(); runs > 0; runs--) {
    index += chunk.byte();
    for (let left = chunk.byte() || 256; left > 0; left--, index++) {
      const colour = [...chunk.bytes(3).map(widen), 255];
      if (index * 4 < palette.length) palette.set(colour, index * 4);
    }
  }
  return palette;
}

/** Their user data comes in the chunks that follow. */
export function readTags(chunk: Cursor): SpriteTag[] {
  const count = chunk.word();
  chunk.skip(8);
  return Array.from({ length: count }, () => {
    const [from, to, direction, repeat] = [chunk.word(), chunk.word(), chunk.byte(), chunk.word()];
    chunk.skip(10);
    return { name: chunk.string(), from, to, direction: DIRECTIONS[direction] ?? 'forward', repeat, data: '' };
  });
}

/** Its user data comes in the next chunk. */
export function readSlice(chunk: Cursor): SpriteSlice {
  const [count, flags] = [chunk.dword(), chunk.dword()];
  chunk.skip(4);
  const name = chunk.string();
  const keys: SliceKey[] = [];
  while (keys.length < count) {
    keys.push({
      frame: chunk.dword(),
      ...chunk.rect(),
      ...((flags & SLICE_FLAGS.nineSlice) !== 0 && { centre: chunk.rect() }),
      ...((flags & SLICE_FLAGS.pivot) !== 0 && { pivot: { x: chunk.long(), y: chunk.long() } }),
    });
  }
  return { name, data: '', keys };
}

/** Returns the tileset's id, and the tileset. */
export function readTileset(chunk: Cursor): [number, TileStrip] {
  const [id, flags] = [chunk.dword(), chunk.dword()];
  const size = { count: chunk.dword(), tileWidth: chunk.word(), tileHeight: chunk.word() };
  if (size.tileWidth === 0 || size.tileHeight === 0) throw damaged('it has a tileset whose tiles have no size');
  chunk.skip(16);
  chunk.string();
  if (flags & TILESET_FLAGS.external) chunk.skip(8);
  return [id, { ...size, data: flags & TILESET_FLAGS.embedded ? chunk.bytes(chunk.dword()) : undefined }];
}

/** The text of a user data chunk, or empty. */
export function readUserText(chunk: Cursor): string {
  return chunk.dword() & HAS_TEXT ? chunk.string() : '';
}
