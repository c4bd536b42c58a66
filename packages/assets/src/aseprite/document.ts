import type { SpriteSlice, SpriteTag } from '../data/sprite.ts';

/** An Aseprite file, parsed. Its pixels stay compressed until they are drawn. */
export interface AsepriteDocument {
  readonly width: number;
  readonly height: number;
  /** 4 for RGBA, 2 for grey and alpha, and 1 for an index into the palette. */
  readonly pixelBytes: number;
  readonly transparentIndex: number;
  /** Whether layers' opacities count. In the oldest files they do not. */
  readonly hasLayerOpacity: boolean;
  /** Whether a group is composited by itself first, with an opacity and a blend mode of its own. */
  readonly composesGroups: boolean;
  /** From the bottom up, each group before what it holds. */
  readonly layers: Layer[];
  readonly frames: DocumentFrame[];
  readonly tilesets: Map<number, TileStrip>;
  readonly tags: SpriteTag[];
  readonly slices: SpriteSlice[];
}

/** An image layer, a tilemap or a group. */
export interface Layer {
  readonly name: string;
  readonly isGroup: boolean;
  /** The index of its group, if it is in one. */
  readonly parent: number | undefined;
  /** How many groups it is in. */
  readonly depth: number;
  /** False if it or a group round it is hidden, or if it is only a reference to draw over. */
  readonly shown: boolean;
  readonly isBackground: boolean;
  readonly blendMode: number;
  /** From 0 to 255. */
  readonly opacity: number;
  /** The id of its tileset, if it is a tilemap. */
  readonly tileset: number | undefined;
}

/** One frame, before it is composited. */
export interface DocumentFrame {
  readonly milliseconds: number;
  /** By the index of their layer. */
  readonly cels: Map<number, Cel>;
  /** 256 colours as RGBA. A frame has that of the one before, unless it changes it. */
  palette: Uint8Array;
}

/** What one layer has in one frame. */
export interface Cel {
  readonly x: number;
  readonly y: number;
  /** From 0 to 255. */
  readonly opacity: number;
  /** How many layers later it is drawn than its own. */
  readonly zIndex: number;
  /** In pixels, or in tiles for a tilemap. */
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array;
  readonly compressed: boolean;
  /** The bits of a tilemap's cells. */
  readonly masks?: TileMasks;
}

/** Which bits of a tilemap's cell hold its tile and its flips. */
export interface TileMasks {
  readonly id: number;
  readonly flipX: number;
  readonly flipY: number;
  readonly flipDiagonal: number;
}

/** A tileset, whose tiles lie one under another. */
export interface TileStrip {
  readonly count: number;
  readonly tileWidth: number;
  readonly tileHeight: number;
  /** Compressed. Undefined if the tiles are in another file. */
  readonly data: Uint8Array | undefined;
}
