import { modulo } from '@tickloom/grid';
import { Rectangle, Texture } from 'pixi.js';
import { createContext, createSurface, stamp } from '../drawing/surface.ts';

/** Named sprites on one texture. */
export interface Atlas<Name extends string = string> {
  readonly names: readonly Name[];
  /** One frame of a sprite, by default the first. `frame` is rounded down and wraps, so `time * 8` animates. */
  texture(name: Name, frame?: number): Texture;
  /** Every frame of a sprite. */
  frames(name: Name): readonly Texture[];
  /** One frame as a PNG data URL, for HTML. Enlarge it with `image-rendering: pixelated`. */
  image(name: Name, frame?: number): string;
  destroy(): void;
}

/** A frame that has yet to find its place on the atlas. */
export interface Cutout {
  readonly width: number;
  readonly height: number;
  paint(context: CanvasRenderingContext2D, x: number, y: number): void;
}

/** Clear pixels around each frame, so that a scaled or turned sprite never shows a sliver of its neighbour. */
const GAP = 1;
const SHELF_WIDTH = 1024;

/** Lays frames out in rows on one texture. */
export function packAtlas<Name extends string, Source>(
  sprites: Readonly<Record<Name, Source>>,
  cut: (name: Name, source: Source) => readonly Cutout[],
): Atlas<Name> {
  const names: Name[] = [];
  for (const name in sprites) names.push(name);
  const cursor = { x: GAP, y: GAP };
  const size = { width: GAP, height: GAP };

  function findRoom({ width, height }: Cutout): Rectangle {
    if (cursor.x + width > SHELF_WIDTH) Object.assign(cursor, { x: GAP, y: size.height });
    const room = new Rectangle(cursor.x, cursor.y, width, height);
    cursor.x += width + GAP;
    size.width = Math.max(size.width, cursor.x);
    size.height = Math.max(size.height, room.bottom + GAP);
    return room;
  }

  const layout = names.map((name) => cut(name, sprites[name]).map((cutout) => ({ cutout, frame: findRoom(cutout) })));
  const surface = createSurface(size.width, size.height);
  const { source } = surface.texture;
  for (const { cutout, frame } of layout.flat()) cutout.paint(surface.context, frame.x, frame.y);
  const textures = new Map(
    names.map((name, index) => [name, layout[index].map(({ frame }) => new Texture({ source, frame }))]),
  );
  const images = new Map<Texture, string>();

  function frames(name: Name): readonly Texture[] {
    const found = textures.get(name);
    if (!found) throw new RangeError(`The atlas has no sprite "${name}". It has: ${[...textures.keys()].join(', ')}`);
    return found;
  }

  function texture(name: Name, frame = 0): Texture {
    const all = frames(name);
    return all[modulo(Math.floor(frame), all.length)];
  }

  return {
    names,
    frames,
    texture,
    image(name, frame): string {
      const chosen = texture(name, frame);
      const url = images.get(chosen) ?? toDataUrl(chosen);
      images.set(chosen, url);
      return url;
    },
    destroy(): void {
      for (const frame of [...textures.values()].flat()) frame.destroy();
      surface.destroy();
    },
  };
}

function toDataUrl(texture: Texture): string {
  const context = createContext(texture.width, texture.height);
  stamp(context, texture, 0, 0);
  return context.canvas.toDataURL();
}
