import { WAY_NAMES, type Way } from '@tickloom/grid';

/** A place on a gamepad, and on the touch screen's pad. `a` to `y` are the face buttons: south, east, west, north. */
export type PadButton = Way | 'a' | 'b' | 'x' | 'y' | 'l' | 'r';

/** How a player sends one action, until they rebind it. */
export interface Control<Action extends string = string> {
  readonly action: Action;
  /** A word or two, for the start screen and the touch button. */
  readonly label: string;
  /** Physical keys, as `KeyboardEvent.code`. The menu's key and rewind's are refused. Esc opens the menu unless it is bound here. */
  readonly keys: readonly string[];
  /** Default: gamepads and touch screens cannot send it. */
  readonly pad?: PadButton;
  /** Counted from 0, the default. In a game with fewer players, the control is the first player's. */
  readonly player?: number;
  /** Of a player's held actions in one group, only the one pressed last is sent. */
  readonly group?: string;
  /**
   * Sends a pressed action again every so many seconds while the control is down, after a wait of twice that. It is off
   * while several take turns at one device. Default: once.
   */
  readonly repeat?: number;
}

/** Feeds the mouse or a finger into a game. A gamepad, or the arrows and Enter where no control has them, work a cursor. */
export interface PointerControl<Action extends string = string, Axis extends string = string> {
  /** The axes that get the pointer's place, in units of `Position`. */
  readonly x: Axis;
  readonly y: Axis;
  /** The action that a click or a touch sends. */
  readonly press?: Action;
  /** What pointing does, for the start screen. */
  readonly label: string;
}

const WAY_KEYS: Readonly<Record<Way, { label: string; arrows: string; wasd: string }>> = {
  up: { label: 'Up', arrows: 'ArrowUp', wasd: 'KeyW' },
  left: { label: 'Left', arrows: 'ArrowLeft', wasd: 'KeyA' },
  down: { label: 'Down', arrows: 'ArrowDown', wasd: 'KeyS' },
  right: { label: 'Right', arrows: 'ArrowRight', wasd: 'KeyD' },
};

/** Options of `wayControls`. */
export interface WayControlsOptions {
  /** Default: both. */
  readonly keys?: readonly ('arrows' | 'wasd')[];
  /** Counted from 0, the default. */
  readonly player?: number;
  /** Whether two ways can be held at once. By default only the one pressed last is sent. */
  readonly diagonals?: boolean;
}

/** The usual controls for the actions `up`, `left`, `down` and `right`. */
export function wayControls({ keys = ['arrows', 'wasd'], player, diagonals }: WayControlsOptions = {}): Control<Way>[] {
  return WAY_NAMES.map((way) => ({
    action: way,
    label: WAY_KEYS[way].label,
    keys: keys.map((set) => WAY_KEYS[way][set]),
    pad: way,
    player,
    group: diagonals ? undefined : 'way',
  }));
}
