import type { Rect } from '@tickloom/grid';
import { Container, Rectangle, Texture } from 'pixi.js';
import { SpritePool } from '../drawing/sprite-pool.ts';
import { createSurface, type Surface } from '../drawing/surface.ts';
import type { Frame } from '../layer.ts';
import type { Illumination } from './illumination.ts';

/** Tiles along a panel's side. Smaller panels upload fewer pixels, but in more calls. */
const PANEL = 16;
/** Cells painted around a panel, so that smoothing runs on into its neighbours. */
const APRON = 1;

export interface VeilOptions {
  readonly smooth: boolean;
  readonly haze: number;
}

interface Panel {
  readonly surface: Surface;
  /** The surface without its apron. */
  readonly texture: Texture;
  /** Names the place, the size and the light that it shows. */
  painted: string;
}

/**
 * Darkness over the whole view, in square panels. Only a panel that a light comes near has a texture, which is painted
 * again only when that light changes. Panels meet without seams because the stage puts tile edges between pixels.
 */
export class Veil {
  readonly container: Container;
  readonly #options: VeilOptions;
  readonly #shade = new SpritePool();
  readonly #haze = new SpritePool();
  readonly #black = createSurface(1, 1);
  readonly #spare: Panel[] = [];
  /** By the index of their top left tile. */
  #panels = new Map<number, Panel>();
  #image = new ImageData(1, 1);
  #pixels = new Int32Array(0);
  #resolution = 0;

  constructor(options: VeilOptions) {
    this.#options = options;
    this.#black.context.fillRect(0, 0, 1, 1);
    this.container = new Container({ children: [this.#shade.container, this.#haze.container] });
  }

  draw(illumination: Illumination, resolution: number, { view, world, tileSize }: Frame): void {
    if (resolution !== this.#resolution) this.#rescale(resolution);
    const { map } = world;
    const [left, top] = [Math.floor(view.left), Math.floor(view.top)];
    const [right, bottom] = [Math.ceil(view.right) + 1, Math.ceil(view.bottom) + 1];
    const cover = (x: number, y: number, toX: number, toY: number): void => {
      const area = { x, y, width: toX - x, height: toY - y };
      if (toX > x && toY > y) place(this.#shade, this.#black.texture, area, { tileSize, alpha: 1, blend: 'multiply' });
    };
    const shown = new Map<number, Panel>();
    let coveredY = top;
    for (let y = firstPanel(top); y < Math.min(bottom, map.height); y += PANEL) {
      const height = Math.min(PANEL, map.height - y);
      let coveredX = left;
      cover(left, coveredY, right, y);
      for (let x = firstPanel(left); x < Math.min(right, map.width); x += PANEL) {
        const area = { x, y, width: Math.min(PANEL, map.width - x), height };
        const signature = illumination.signatureOf(area);
        if (signature === '') continue;
        const key = y * map.width + x;
        const panel = this.#panels.get(key) ?? this.#spare.pop() ?? this.#createPanel();
        this.#panels.delete(key);
        shown.set(key, panel);
        this.#paint(panel, illumination, area, `${key}: ${signature}`);
        this.#show(panel, area, tileSize);
        cover(coveredX, y, x, y + height);
        coveredX = x + area.width;
      }
      cover(coveredX, y, right, y + height);
      coveredY = y + height;
    }
    cover(left, coveredY, right, bottom);
    this.#spare.push(...this.#panels.values());
    this.#panels = shown;
    this.#shade.finish();
    this.#haze.finish();
  }

  destroy(): void {
    this.#dropPanels();
    this.#black.destroy();
  }

  #paint(panel: Panel, illumination: Illumination, area: Rect, painted: string): void {
    if (panel.painted === painted) return;
    panel.painted = painted;
    const resolution = this.#resolution;
    const { width, height } = this.#image;
    const [x, y] = [area.x * resolution - APRON, area.y * resolution - APRON];
    const rows = Math.min(height, area.height * resolution + 2 * APRON);
    illumination.paint({ pixels: this.#pixels, resolution, x, y, width, height: rows });
    panel.surface.context.putImageData(this.#image, 0, 0);
    panel.surface.update();
  }

  #show({ texture }: Panel, area: Rect, tileSize: number): void {
    const [width, height] = [area.width * this.#resolution, area.height * this.#resolution];
    if (texture.frame.width !== width || texture.frame.height !== height) {
      texture.frame.set(APRON, APRON, width, height);
      texture.update();
    }
    const { haze } = this.#options;
    place(this.#shade, texture, area, { tileSize, alpha: 1, blend: 'multiply' });
    if (haze > 0) place(this.#haze, texture, area, { tileSize, alpha: haze, blend: 'add' });
  }

  #createPanel(): Panel {
    const { width, height } = this.#image;
    const surface = createSurface(width, height, this.#options.smooth ? 'linear' : 'nearest');
    const frame = new Rectangle(APRON, APRON, width - 2 * APRON, height - 2 * APRON);
    const texture = new Texture({ source: surface.texture.source, frame, dynamic: true });
    return { surface, texture, painted: '' };
  }

  #rescale(resolution: number): void {
    const side = PANEL * resolution + 2 * APRON;
    this.#dropPanels();
    this.#resolution = resolution;
    this.#image = new ImageData(side, side);
    this.#pixels = new Int32Array(this.#image.data.buffer);
  }

  #dropPanels(): void {
    for (const { texture, surface } of [...this.#panels.values(), ...this.#spare.splice(0)]) {
      texture.destroy();
      surface.destroy();
    }
    this.#panels.clear();
  }
}

/** Where the panel that holds a tile starts. There are none before the map. */
function firstPanel(tile: number): number {
  return Math.max(Math.floor(tile / PANEL), 0) * PANEL;
}

function place(
  pool: SpritePool,
  texture: Texture,
  { x, y, width, height }: Rect,
  { tileSize, alpha, blend }: { tileSize: number; alpha: number; blend: 'multiply' | 'add' },
): void {
  const sprite = pool.take(texture, 0xffffff, alpha);
  sprite.blendMode = blend;
  sprite.anchor.set(0);
  sprite.position.set(x * tileSize, y * tileSize);
  sprite.scale.set((width * tileSize) / texture.width, (height * tileSize) / texture.height);
}
