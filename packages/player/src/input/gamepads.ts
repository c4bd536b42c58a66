import type { Point } from '@tickloom/grid';
import type { PadButton } from '../view/controls.ts';

export type GamepadButton = PadButton | 'rewind' | 'menu';

/** The W3C standard mapping, by button index. */
const BUTTONS: Readonly<Record<number, GamepadButton>> = {
  0: 'a',
  1: 'b',
  2: 'x',
  3: 'y',
  4: 'l',
  5: 'r',
  6: 'rewind',
  8: 'rewind',
  9: 'menu',
  12: 'up',
  13: 'down',
  14: 'left',
  15: 'right',
};

export interface GamepadListener {
  /** A gamepad takes the lowest free `seat` from 0, whatever its index, and keeps it until it is unplugged. */
  changed(seat: number, button: GamepadButton, isDown: boolean): void;
  /** Which ways a stick's lean stands for. */
  leaned(seat: number, lean: Point): readonly PadButton[];
}

/** Turns the polled state of gamepads into presses and releases. One that is unplugged releases all that it held. */
export class Gamepads {
  readonly #listener: GamepadListener;
  /** Undefined before the first poll: a button that is still down from the last screen is no press. */
  #held: Set<GamepadButton>[] | undefined;
  /** The index of the gamepad in each seat. */
  #seats: (number | undefined)[] = [];

  constructor(listener: GamepadListener) {
    this.#listener = listener;
  }

  poll(): void {
    // Pages that are not served securely may lack the API.
    const connected = (navigator.getGamepads?.() ?? []).filter((gamepad) => gamepad !== null);
    if (connected.length === 0 && this.#held?.length === 0) return;
    const now = this.#seat(connected).map((gamepad, seat) => {
      const { buttons = [], axes: [x = 0, y = 0] = [] } = gamepad ?? {};
      const pressed = buttons.flatMap(({ pressed }, index) => (pressed && BUTTONS[index] ? [BUTTONS[index]] : []));
      return new Set([...pressed, ...this.#listener.leaned(seat, { x, y })]);
    });
    const before = this.#held ?? now;
    this.#held = now;
    before.forEach((held, seat) => {
      for (const button of held) if (!now[seat]?.has(button)) this.#listener.changed(seat, button, false);
    });
    now.forEach((held, seat) => {
      for (const button of held) if (!before[seat]?.has(button)) this.#listener.changed(seat, button, true);
    });
  }

  #seat(connected: readonly Gamepad[]): (Gamepad | undefined)[] {
    const seated = this.#seats.map((taken) => connected.find(({ index }) => index === taken));
    for (const gamepad of connected.filter((other) => !seated.includes(other))) {
      seated[seated.includes(undefined) ? seated.indexOf(undefined) : seated.length] = gamepad;
    }
    this.#seats = seated.map((gamepad) => gamepad?.index);
    return seated;
  }
}
