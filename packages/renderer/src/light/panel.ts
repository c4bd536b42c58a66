import type { Rect } from '@tickloom/grid';
import { BufferImageSource, Rectangle, Texture, type TextureSource } from 'pixi.js';
import { createSurface } from '../drawing/surface.ts';
import type { Backend } from '../stage/renderer.ts';
import { Cells } from './cells.ts';
import type { Illumination } from './illumination.ts';

/** Tiles along a panel's side. Smaller panels upload fewer pixels, but in more calls. */
export const PANEL_TILES = 16;
/** Cells painted around a panel, so that smoothing runs on into its neighbours. */
const APRON = 1;

export interface PanelFormat {
  readonly resolution: number;
  readonly scaleMode: 'nearest' | 'linear';
  readonly backend: Backend;
}

/** Carries a band of rows from pixels to a texture. The pixels stay in main memory, so they outlive a lost context. */
interface Upload {
  readonly source: TextureSource;
  send(fromRow: number, toRow: number): void;
}

/** A picture of the light on a block of tiles. */
export class Panel {
  readonly texture: Texture;
  readonly #cells: Cells;
  readonly #upload: Upload;
  #painted = '';

  constructor(format: PanelFormat) {
    const inside = PANEL_TILES * format.resolution;
    this.#cells = new Cells(inside + 2 * APRON, format.resolution);
    this.#upload = (format.backend === 'webgl' ? uploadDirectly : uploadByCanvas)(this.#cells, format);
    const frame = new Rectangle(APRON, APRON, inside, inside);
    this.texture = new Texture({ source: this.#upload.source, frame, dynamic: true });
  }

  get isDark(): boolean {
    return this.#cells.litTo === 0;
  }

  /** Shows the light on a block of tiles. It does nothing if the block and its signature are those of last time. */
  paint(illumination: Illumination, tiles: Rect, signature: string): void {
    const painted = `${tiles.x},${tiles.y}: ${signature}`;
    if (painted === this.#painted) return;
    this.#painted = painted;
    const cells = this.#cells;
    const { resolution, litFrom, litTo } = cells;
    const width = tiles.width * resolution;
    const height = tiles.height * resolution;
    cells.clear({
      x: tiles.x * resolution - APRON,
      y: tiles.y * resolution - APRON,
      width: width + 2 * APRON,
      height: height + 2 * APRON,
    });
    illumination.paint(cells);
    if (litTo > 0 || cells.litTo > 0) this.#upload.send(Math.min(litFrom, cells.litFrom), Math.max(litTo, cells.litTo));
    if (this.texture.width !== width || this.texture.height !== height) {
      this.texture.frame.set(APRON, APRON, width, height);
      this.texture.update();
    }
  }

  destroy(): void {
    this.texture.destroy(true);
  }
}

function uploadDirectly({ pixels, side }: Cells, { scaleMode }: PanelFormat): Upload {
  const source = new BufferImageSource({
    resource: new Uint8Array(pixels.buffer),
    width: side,
    height: side,
    format: 'rgba8unorm',
    // Every pixel is opaque, and this spares the browser a pass over them.
    alphaMode: 'premultiplied-alpha',
    scaleMode,
  });
  return { source, send: (fromRow, toRow) => source.update(fromRow * side, toRow * side) };
}

/** Slower, but Pixi's canvas renderer ignores updates to a buffer. */
function uploadByCanvas({ pixels, side }: Cells, { scaleMode }: PanelFormat): Upload {
  const image = new ImageData(new Uint8ClampedArray(pixels.buffer), side);
  const { context, texture, update } = createSurface(side, side, scaleMode);
  context.putImageData(image, 0, 0);
  return {
    source: texture.source,
    send(fromRow, toRow): void {
      context.putImageData(image, 0, 0, 0, fromRow, side, toRow - fromRow);
      update();
    },
  };
}
