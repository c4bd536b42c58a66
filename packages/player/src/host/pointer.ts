import { type Point, WAYS } from '@tickloom/grid';
import type { Host } from './host.ts';

/** How many of the picture's shorter sides the cursor moves in a second. */
const CURSOR_SPEED = 0.7;
const CURSOR_KEYS: Readonly<Record<string, Point>> = {
  ArrowUp: WAYS.up,
  ArrowLeft: WAYS.left,
  ArrowDown: WAYS.down,
  ArrowRight: WAYS.right,
};
const PRESS_KEY = 'Enter';

/** Feeds a view's pointer axes from the mouse, a finger, or a cursor that a gamepad or the arrows steer. */
export class Pointer {
  /** The cursor in CSS pixels within the picture, while it is in use. */
  cursor: Point | undefined;
  /** The arrows that are down. */
  readonly heldKeys = new Set<string>();
  readonly #host: Host;
  /** In the window's coordinates. The tile under it changes as the camera moves. */
  #client: Point | undefined;

  constructor(host: Host) {
    this.#host = host;
  }

  listen(surface: HTMLElement, signal: AbortSignal): void {
    const moveTo = ({ clientX, clientY }: PointerEvent): void => {
      this.#client = { x: clientX, y: clientY };
      this.cursor = undefined;
    };
    const onDown = (event: PointerEvent): void => {
      if (event.button !== 0 || this.#host.screen !== 'play') return;
      moveTo(event);
      this.press('pointer');
      this.#host.nudge();
    };
    const release = (): void => this.#host.input.release('pointer');
    surface.addEventListener('pointermove', moveTo, { signal });
    surface.addEventListener('pointerdown', onDown, { signal });
    window.addEventListener('pointerup', release, { signal });
    window.addEventListener('pointercancel', release, { signal });
  }

  press(source: string): void {
    const action = this.#host.view.pointer?.press;
    this.aim();
    if (action) this.#host.input.press(source, { action });
  }

  /** Takes a key that no control uses. Returns whether it works the cursor. */
  takeKey(code: string, isRepeat: boolean): boolean {
    if (!this.#host.view.pointer || !(code in CURSOR_KEYS || code === PRESS_KEY)) return false;
    if (code in CURSOR_KEYS) this.heldKeys.add(code);
    else if (!isRepeat) this.press(code);
    return true;
  }

  followKeys(seconds: number): void {
    for (const code of this.heldKeys) this.steer(CURSOR_KEYS[code], seconds);
  }

  steer(lean: Point, seconds: number): void {
    const box = this.#host.view.pointer && this.#host.picture.stage?.canvas.getBoundingClientRect();
    if (!box || (lean.x === 0 && lean.y === 0)) return;
    const reach = Math.min(box.width, box.height) * CURSOR_SPEED * seconds;
    const from = this.cursor ?? { x: box.width / 2, y: box.height / 2 };
    this.cursor = { x: clamp(from.x + lean.x * reach, 0, box.width), y: clamp(from.y + lean.y * reach, 0, box.height) };
    this.#client = { x: box.left + this.cursor.x, y: box.top + this.cursor.y };
    this.#host.changed();
  }

  /** Writes the axes. */
  aim(): void {
    const { view, picture, input, run } = this.#host;
    if (!view.pointer || !picture.stage || !this.#client) return;
    const tile = picture.stage.toTile(this.#client.x, this.#client.y);
    for (const side of ['x', 'y'] as const) {
      const axis = view.pointer[side];
      const { min, max } = view.game.input.axes?.[axis] ?? { min: 0, max: 0 };
      input.axes[axis] = clamp(Math.round(tile[side] * run.simulation.world.unitsPerTile), min, max);
    }
  }
}

function clamp(value: number, min: number, max: number): number {
  return Math.max(min, Math.min(value, max));
}
