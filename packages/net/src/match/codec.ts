import { type Game, InputError, type PlayerInput } from '@tickloom/core';

const RADIX = 36;
const CACHED = 4096;

/** One seat's input in one tick. Equal inputs have equal codes. */
export interface Command {
  readonly code: string;
  readonly actions: readonly string[];
  readonly axes: Readonly<Record<string, number>>;
  /** The code of what goes on in the ticks after it: its held actions and its axes. */
  readonly lasting: string;
}

/**
 * Writes input as a short code: the number of each action, and then each axis after a space. A leading hyphen tells the
 * relay that it presses nothing.
 */
export class Codec {
  readonly #game: Game;
  readonly #axes: [name: string, range: { readonly min: number; readonly max: number }][];
  readonly #digits: number;
  readonly #cache = new Map<string, Command>();

  constructor(game: Game) {
    this.#game = game;
    this.#axes = Object.entries(game.input.axes ?? {});
    this.#digits = game.actions.length.toString(RADIX).length;
  }

  /** Throws an `InputError` for input that the game does not declare. */
  encode(input: PlayerInput): Command {
    const { actions = [], axes = {} } = isList(input) ? { actions: input } : input;
    const command = this.decode(this.#write(actions, axes));
    const lost =
      actions.find((action) => !command.actions.includes(action)) ??
      Object.keys(axes).find((axis) => command.axes[axis] !== (axes[axis] ?? 0));
    if (lost !== undefined) throw new InputError(`The input "${lost}" is not this game's, or is out of its range.`);
    return command;
  }

  /** Any text is some valid input, and the same for every client, so that a peer can't make a tick fail. */
  decode(text: string): Command {
    const known = this.#cache.get(text);
    if (known) return known;
    const [numbers, ...values] = text.replace(/^-/, '').split(' ');
    const sent = (numbers.match(new RegExp(`.{${this.#digits}}`, 'g')) ?? []).map((digits) =>
      Number.parseInt(digits, RADIX),
    );
    const actions = this.#game.actions.filter((_, number) => sent.includes(number));
    const axes: Record<string, number> = {};
    this.#axes.forEach(([name, { min, max }], index) => {
      axes[name] = Math.max(min, Math.min(Number.parseInt(values[index] ?? '', RADIX) || 0, max));
    });
    const held = actions.filter((action) => this.#game.input.held?.includes(action));
    const lasting = this.#game.clock === 'turns' ? '' : this.#write(held, axes);
    const command = { code: this.#write(actions, axes), actions, axes, lasting };
    if (this.#cache.size >= CACHED) this.#cache.clear();
    this.#cache.set(text, command);
    return command;
  }

  /** What to send for a command, given the one that would go on without it. */
  toWire(command: Command, otherwise: Command): string {
    return command.actions.every((action) => otherwise.actions.includes(action)) ? `-${command.code}` : command.code;
  }

  #write(actions: readonly string[], axes: Readonly<Partial<Record<string, number>>>): string {
    const numbers = this.#game.actions.map((action, number) =>
      actions.includes(action) ? number.toString(RADIX).padStart(this.#digits, '0') : '',
    );
    const values = this.#axes.map(([name]) => (axes[name] || '').toString(RADIX));
    return [numbers.join(''), ...values].join(' ').trimEnd();
  }
}

function isList(input: PlayerInput): input is readonly string[] {
  return Array.isArray(input);
}
