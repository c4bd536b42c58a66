import { type Command, type Game, InputError } from '@tickloom/core';
import { checkCommands, type InputParts } from '@tickloom/core/host';

const RADIX = 36;
const CACHED = 4096;

/** One seat's input in one tick. Equal inputs have equal codes. */
export interface SeatInput extends InputParts {
  readonly code: string;
  /** The code of what goes on in the ticks after it: its held actions and its axes, and never a command. */
  readonly lasting: string;
}

/**
 * Writes input as a short code: the number of each action, then each axis after a space, and then any commands as a JSON
 * list. A leading hyphen tells the relay that it presses and commands nothing.
 */
export class Codec {
  readonly #game: Game;
  readonly #axes: [name: string, range: { readonly min: number; readonly max: number }][];
  readonly #digits: number;
  /** By codes without commands, which are short and come again and again. */
  readonly #cache = new Map<string, SeatInput>();

  constructor(game: Game) {
    this.#game = game;
    this.#axes = Object.entries(game.input.axes ?? {});
    this.#digits = game.actions.length.toString(RADIX).length;
  }

  /** Throws an `InputError` for actions and axes that the game does not declare. The commands must have been pinned. */
  encode({ actions, axes, commands }: InputParts): SeatInput {
    const input = this.#decodeControls(this.#write(actions, axes));
    const lost =
      actions.find((action) => !input.actions.includes(action)) ??
      Object.keys(axes).find((axis) => input.axes[axis] !== (axes[axis] ?? 0));
    if (lost !== undefined) throw new InputError(`The input "${lost}" is not this game's, or is out of its range.`);
    return withCommands(input, commands);
  }

  /** Any text is some valid input, and the same for every client, so that a peer can't make a tick fail. */
  decode(text: string): SeatInput {
    const controls = controlsIn(text);
    const input = this.#decodeControls(controls);
    return controls === text ? input : withCommands(input, this.#readCommands(text.slice(controls.length)));
  }

  /** What goes on in the ticks after the one that a text is for. */
  decodeLasting(text: string): SeatInput {
    return this.#decodeControls(this.#decodeControls(controlsIn(text)).lasting);
  }

  /** What to send for an input, given the one that would go on without it. */
  toWire({ actions, commands, code }: SeatInput, otherwise: SeatInput): string {
    const isNews = commands.length > 0 || actions.some((action) => !otherwise.actions.includes(action));
    return isNews ? code : `-${code}`;
  }

  /** No honest client sends a bad command, so one costs its sender all of that tick's. */
  #readCommands(json: string): readonly Command[] {
    try {
      const commands: unknown = JSON.parse(json);
      checkCommands(this.#game.input.commands ?? [], commands);
      return commands;
    } catch {
      return [];
    }
  }

  #decodeControls(text: string): SeatInput {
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
    const input = { code: this.#write(actions, axes), actions, axes, commands: [], lasting };
    if (this.#cache.size >= CACHED) this.#cache.clear();
    this.#cache.set(text, input);
    return input;
  }

  #write(actions: readonly string[], axes: InputParts['axes']): string {
    const numbers = this.#game.actions.map((action, number) =>
      actions.includes(action) ? number.toString(RADIX).padStart(this.#digits, '0') : '',
    );
    const values = this.#axes.map(([name]) => (axes[name] || '').toString(RADIX));
    return [numbers.join(''), ...values].join(' ').trimEnd();
  }
}

/** Whether an input takes a turn. */
export function isMove({ actions, commands }: SeatInput): boolean {
  return actions.length + commands.length > 0;
}

function controlsIn(text: string): string {
  const end = text.indexOf('[');
  return end < 0 ? text : text.slice(0, end);
}

function withCommands(input: SeatInput, commands: readonly Command[]): SeatInput {
  return commands.length === 0 ? input : { ...input, commands, code: input.code + JSON.stringify(commands) };
}
