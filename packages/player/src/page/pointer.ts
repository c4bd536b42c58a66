import { type ReadonlySignal, signal } from '@preact/signals';
import { type Point, WAYS } from '@tickloom/grid';
import type { Player } from '../player/player.ts';
import type { Picture } from './picture.ts';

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
  readonly #cursor = signal<Point | undefined>(undefined);
  /** In CSS pixels within the picture, while it is in use. */
  readonly cursor: ReadonlySignal<Point | undefined> = this.#cursor;
  /** The arrows that are down. */
  readonly heldKeys = new Set<string>();
  readonly #player: Player;
  readonly #picture: Picture;
  /** In the window's coordinates. The tile under it changes as the camera moves. */
  #client: Point | undefined;

  constructor(player: Player, picture: Picture) {
    this.#player = player;
    this.#picture = picture;
    player.director.moved.on(() => this.heldKeys.clear());
  }

  listen(surface: HTMLElement, unmounted: AbortSignal): void {
    const moveTo = ({ clientX, clientY }: PointerEvent): void => {
      this.#client = { x: clientX, y: clientY };
      this.#cursor.value = undefined;
    };
    const onDown = (event: PointerEvent): void => {
      if (event.button !== 0 || !this.#player.director.isInPlay) return;
      moveTo(event);
      this.press('pointer');
      this.#player.director.pressed('pointer');
    };
    const release = (): void => this.#player.input.release('pointer');
    surface.addEventListener('pointermove', moveTo, { signal: unmounted });
    surface.addEventListener('pointerdown', onDown, { signal: unmounted });
    window.addEventListener('pointerup', release, { signal: unmounted });
    window.addEventListener('pointercancel', release, { signal: unmounted });
  }

  press(source: string): void {
    const action = this.#player.view.pointer?.press;
    this.aim();
    if (action) this.#player.input.press(source, { action });
  }

  /** Takes a key that no control uses. Returns whether it works the cursor. */
  takeKey(code: string, isRepeat: boolean): boolean {
    if (!this.#player.view.pointer || !(code in CURSOR_KEYS || code === PRESS_KEY)) return false;
    if (code in CURSOR_KEYS) this.heldKeys.add(code);
    else if (!isRepeat) this.press(code);
    return true;
  }

  followKeys(seconds: number): void {
    for (const code of this.heldKeys) this.steer(CURSOR_KEYS[code], seconds);
  }

  steer(lean: Point, seconds: number): void {
    const box = this.#player.view.pointer && this.#picture.stage?.canvas.getBoundingClientRect();
    if (!box || (lean.x === 0 && lean.y === 0)) return;
    const reach = Math.min(box.width, box.height) * CURSOR_SPEED * seconds;
    const from = this.#cursor.value ?? { x: box.width / 2, y: box.height / 2 };
    const cursor = {
      x: clamp(from.x + lean.x * reach, 0, box.width),
      y: clamp(from.y + lean.y * reach, 0, box.height),
    };
    this.#client = { x: box.left + cursor.x, y: box.top + cursor.y };
    this.#cursor.value = cursor;
  }

  /** Writes the axes. */
  aim(): void {
    const { view, input, director } = this.#player;
    const { stage } = this.#picture;
    if (!view.pointer || !stage || !this.#client) return;
    const tile = stage.toTile(this.#client.x, this.#client.y);
    for (const side of ['x', 'y'] as const) {
      const axis = view.pointer[side];
      const { min, max } = view.game.input.axes?.[axis] ?? { min: 0, max: 0 };
      input.axes[axis] = clamp(Math.round(tile[side] * director.playback.simulation.world.unitsPerTile), min, max);
    }
  }
}

function clamp(value: number, min: number, max: number): number {
  return Math.max(min, Math.min(value, max));
}
