import type { Command, Control, ReadonlyWorld } from '@tickloom/core';
import { type Point, WAY_NAMES, type Way } from '@tickloom/grid';

/** A click or a tap on the picture, or a press of the cursor. */
export interface Click {
  /** In units of `Position`, to a hundredth of one. */
  readonly place: Point;
  /** The tile there, which may be off the map. */
  readonly tile: Point;
  /** The seat that a command would come from. */
  readonly player: number;
  readonly world: ReadonlyWorld;
}

/** Feeds the mouse or a finger into a game. A gamepad, or the arrows and Enter where no control has them, work a cursor. */
export interface PointerControl<Action extends string = string, Axis extends string = string> {
  /** Answers a click with the command to send, or with nothing, as when it only selects something. */
  click?(click: Click): Command | undefined;
  /** The axes that get the pointer's place, in units of `Position`. */
  readonly x?: Axis;
  readonly y?: Axis;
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
