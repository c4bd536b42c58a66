import { Rectangle, Texture } from 'pixi.js';
import { createSurface } from '../drawing/surface.ts';
import { layOutPages, PAGE_SIDE, type Size } from './pages.ts';

/** A frame that has yet to find its place on a texture. */
export interface Cutout extends Size {
  paint(context: CanvasRenderingContext2D, x: number, y: number): void;
}

/** Frames that share as few textures as they can. */
export interface Pack {
  /** In the order of the cutouts. */
  readonly textures: readonly Texture[];
  destroy(): void;
}

/** Paints frames onto textures that the device can hold. `titleOf` names one that is too large for any. */
export function pack(cutouts: readonly Cutout[], titleOf: (index: number) => string): Pack {
  cutouts.forEach(({ width, height }, index) => {
    const side = Math.max(width, height);
    const limit = side > PAGE_SIDE ? textureLimit() : PAGE_SIDE;
    if (side > limit) {
      throw new RangeError(
        `${titleOf(index)} is ${width} x ${height} pixels, but this device draws at most ${limit} x ${limit} ` +
          'in one piece. Cut it into smaller frames.',
      );
    }
  });
  const { pages, slots } = layOutPages(cutouts);
  const surfaces = pages.map(({ width, height }) => createSurface(width, height));
  const textures = cutouts.map((cutout, index) => {
    const { page, x, y } = slots[index];
    const { context, texture } = surfaces[page];
    cutout.paint(context, x, y);
    return new Texture({ source: texture.source, frame: new Rectangle(x, y, cutout.width, cutout.height) });
  });
  return {
    textures,
    destroy(): void {
      // A frame listens to its page, and would search all the page's listeners for its own.
      for (const { texture } of surfaces) texture.source.removeAllListeners('resize');
      for (const owned of [...textures, ...surfaces]) owned.destroy();
    },
  };
}

/** The longest side of a texture on this device. A 2D canvas has no such limit. */
function textureLimit(): number {
  const gl = document.createElement('canvas').getContext('webgl');
  const limit = gl?.getParameter(gl.MAX_TEXTURE_SIZE) ?? Number.POSITIVE_INFINITY;
  // A browser allows only a few contexts at a time, and takes the oldest away.
  gl?.getExtension('WEBGL_lose_context')?.loseContext();
  return limit;
}
