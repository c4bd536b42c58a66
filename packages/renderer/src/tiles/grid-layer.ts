import type { ReadonlyWorld } from '@tickloom/core';
import type { Grid, Rect } from '@tickloom/grid';
import { Container, Sprite } from 'pixi.js';
import { createSurface, type Surface } from '../drawing/surface.ts';
import type { Frame, Layer } from '../layer.ts';
import type { Viewport } from '../stage/viewport.ts';
import { overlap, staleAreas, union } from './stale-areas.ts';

/** Which grid a layer draws. */
export interface GridLayerOptions {
  /** Default: `world.map`. */
  readonly grid?: (world: ReadonlyWorld) => Grid;
  /** Whatever else the picture depends on, such as the level. All is drawn afresh when this value changes. */
  readonly key?: (world: ReadonlyWorld) => unknown;
}

/** Paints a block of tiles into a cleared image whose top left corner is that of the block. */
export type Painter = (context: CanvasRenderingContext2D, area: Rect, grid: Grid, frame: Frame) => void;

interface Chunk {
  readonly area: Rect;
  stale: Rect | undefined;
  /** Made when the chunk first comes into view. */
  picture?: { readonly surface: Surface; readonly sprite: Sprite };
}

interface Chunking {
  /** How many tiles away an edit can change the picture. */
  readonly reach: number;
  /** About how many art pixels make a chunk's side. An edit uploads a whole chunk, and each in view is a texture. */
  readonly chunkPixels?: number;
}

/** Keeps a picture of a grid in chunks, and repaints just the parts that are both in view and out of date. */
export function gridLayer(
  { grid: gridOf = (world) => world.map, key: keyOf, reach, chunkPixels = 256 }: GridLayerOptions & Chunking,
  paint: Painter,
): Layer {
  const container = new Container();
  let chunks: Chunk[] = [];
  let size = { width: 0, height: 0 };
  let painted: { readonly grid: Grid; readonly revision: number; readonly key: unknown } | undefined;

  function discard(): void {
    for (const { picture } of chunks) {
      picture?.sprite.destroy();
      picture?.surface.destroy();
    }
  }

  function noteChanges(grid: Grid, { world, tileSize }: Frame): void {
    const key = keyOf?.(world);
    const revision = painted?.grid === grid && Object.is(painted.key, key) ? painted.revision : undefined;
    if (revision === grid.revision) return;
    if (grid.width !== size.width || grid.height !== size.height) {
      discard();
      size = { width: grid.width, height: grid.height };
      chunks = divide(grid, Math.ceil(chunkPixels / tileSize));
    }
    const areas = revision === undefined ? [{ x: 0, y: 0, ...size }] : staleAreas(grid, revision, reach);
    for (const chunk of chunks) {
      for (const area of areas) {
        const part = overlap(area, chunk.area);
        if (part) chunk.stale = union(part, chunk.stale ?? part);
      }
    }
    painted = { grid, revision: grid.revision, key };
  }

  function repaint(chunk: Chunk, stale: Rect, grid: Grid, frame: Frame): void {
    const { tileSize } = frame;
    const { x, y, width, height } = chunk.area;
    if (!chunk.picture) {
      const surface = createSurface(width * tileSize, height * tileSize);
      const sprite = container.addChild(new Sprite({ texture: surface.texture, x: x * tileSize, y: y * tileSize }));
      chunk.picture = { surface, sprite };
    }
    const { context, update } = chunk.picture.surface;
    context.setTransform(1, 0, 0, 1, (stale.x - x) * tileSize, (stale.y - y) * tileSize);
    context.clearRect(0, 0, stale.width * tileSize, stale.height * tileSize);
    paint(context, stale, grid, frame);
    update();
    chunk.stale = undefined;
  }

  return {
    container,
    destroy: discard,
    draw(frame): void {
      const grid = gridOf(frame.world);
      noteChanges(grid, frame);
      for (const chunk of chunks) {
        const visible = shows(frame.viewport, chunk.area);
        if (visible && chunk.stale) repaint(chunk, chunk.stale, grid, frame);
        if (chunk.picture) chunk.picture.sprite.visible = visible;
      }
    },
  };
}

function divide({ width, height }: Grid, side: number): Chunk[] {
  const chunks: Chunk[] = [];
  for (let y = 0; y < height; y += side) {
    for (let x = 0; x < width; x += side) {
      const area = { x, y, width: Math.min(side, width - x), height: Math.min(side, height - y) };
      chunks.push({ area, stale: area });
    }
  }
  return chunks;
}

function shows({ left, top, right, bottom }: Viewport, { x, y, width, height }: Rect): boolean {
  return x - 0.5 < right && x + width - 0.5 > left && y - 0.5 < bottom && y + height - 0.5 > top;
}
