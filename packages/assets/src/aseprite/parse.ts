import { damaged, unknownFormat } from '../files/fault.ts';
import { checkSides } from '../files/limits.ts';
import * as chunks from './chunks.ts';
import { Cursor } from './cursor.ts';
import type { AsepriteDocument, DocumentFrame } from './document.ts';
import { isAseprite } from './signature.ts';

const HEADER_BYTES = 128;
const HEADER_FLAGS = { layerOpacity: 1, composeGroups: 2 };
const FRAME_MAGIC = 0xf1fa;
const PALETTE_BYTES = 256 * 4;

const CHUNK = {
  oldPalette: 0x0004,
  oldSixBitPalette: 0x0011,
  layer: 0x2004,
  cel: 0x2005,
  tags: 0x2018,
  palette: 0x2019,
  userData: 0x2020,
  slice: 0x2022,
  tileset: 0x2023,
};

/** Reads the header and every frame's chunks, and skips those of unknown types. */
export function parseAseprite(bytes: Uint8Array): AsepriteDocument {
  if (!isAseprite(bytes)) throw unknownFormat('an Aseprite file');
  const file = new Cursor(bytes);
  const header = new Cursor(file.bytes(HEADER_BYTES));
  header.skip(6);
  const [frameCount, width, height, depth] = [header.word(), header.word(), header.word(), header.word()];
  const [flags, usualMilliseconds] = [header.dword(), header.word()];
  header.skip(8);
  if (![8, 16, 32].includes(depth)) throw damaged(`it says that it has ${depth} bits a pixel`);
  if (frameCount * width * height === 0)
    throw damaged(`it says that it has ${frameCount} frames of ${width} x ${height}`);
  checkSides('the sprite', width, height, 'pixels');

  const document: AsepriteDocument = {
    width,
    height,
    pixelBytes: depth / 8,
    transparentIndex: header.byte(),
    hasLayerOpacity: (flags & HEADER_FLAGS.layerOpacity) !== 0,
    composesGroups: (flags & HEADER_FLAGS.composeGroups) !== 0,
    layers: [],
    frames: [],
    tilesets: new Map(),
    tags: [],
    slices: [],
  };
  while (document.frames.length < frameCount) {
    const body = sized(file);
    if (body.word() !== FRAME_MAGIC) throw damaged(`frame ${document.frames.length + 1} does not start as frames do`);
    const [oldCount, milliseconds] = [body.word(), body.word() || usualMilliseconds];
    body.skip(2);
    const palette = document.frames.at(-1)?.palette ?? new Uint8Array(PALETTE_BYTES);
    const frame: DocumentFrame = { milliseconds, cels: new Map(), palette };
    document.frames.push(frame);
    readChunks(body, body.dword() || oldCount, document, frame);
  }
  return document;
}

/** Frames and chunks start with their size, which counts its own four bytes. */
function sized(parent: Cursor): Cursor {
  return new Cursor(parent.bytes(parent.dword() - 4));
}

function readChunks(body: Cursor, count: number, document: AsepriteDocument, frame: DocumentFrame): void {
  let hasNewPalette = false;
  /** User data belongs to the chunk before it. After the tags, there is one for each tag. */
  let owner: { readonly list: { readonly data: string }[]; index: number } | undefined;
  for (let read = 0; read < count; read++) {
    const chunk = sized(body);
    const type = chunk.word();
    if (type !== CHUNK.userData) owner = undefined;
    switch (type) {
      case CHUNK.oldPalette:
      case CHUNK.oldSixBitPalette:
        if (!hasNewPalette)
          frame.palette = chunks.readOldPalette(chunk, frame.palette, type === CHUNK.oldPalette ? 8 : 6);
        break;
      case CHUNK.palette:
        frame.palette = chunks.readPalette(chunk, frame.palette);
        hasNewPalette = true;
        break;
      case CHUNK.layer:
        document.layers.push(chunks.readLayer(chunk, document));
        break;
      case CHUNK.cel:
        frame.cels.set(...chunks.readCel(chunk, document));
        break;
      case CHUNK.tileset:
        document.tilesets.set(...chunks.readTileset(chunk));
        break;
      case CHUNK.tags:
        owner = { list: document.tags, index: document.tags.length };
        for (const tag of chunks.readTags(chunk)) document.tags.push(tag);
        break;
      case CHUNK.slice:
        owner = { list: document.slices, index: document.slices.length };
        document.slices.push(chunks.readSlice(chunk));
        break;
      case CHUNK.userData:
        if (!owner || owner.index >= owner.list.length) break;
        owner.list[owner.index] = { ...owner.list[owner.index], data: chunks.readUserText(chunk) };
        owner.index++;
        break;
    }
  }
}
