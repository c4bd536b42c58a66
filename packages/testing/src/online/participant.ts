import type { Dice, Game, PlayerInput } from '@tickloom/core';
import { autoplaySeat, MAX_SEED } from '@tickloom/core/host';
import { joinRoom, type Match, type Room } from '@tickloom/net';
import type { Line } from './network.ts';
import { addProbe, fitsProbe, PRESSES_PER_PAGE, withoutProbe } from './probe.ts';

/** The chance of an action in a frame. People take a moment over a turn. */
const PRESS_CHANCE = 1 / 20;

/** A person at a page: they play their seat, count their presses, and sometimes look away or reload. */
export class Participant {
  room: Room;
  readonly line: Line;
  /** The number of the latest press. */
  presses = 0;
  rollbacks = 0;
  /** Until this time the page gets no frames. */
  hiddenUntil = 0;
  readonly #game: Game;
  readonly #dice: Dice;
  readonly #who: 'bot' | 'random';
  #player: { readonly match: Match; decide(): PlayerInput } | undefined;

  constructor(parts: { game: Game; room: Room; line: Line; dice: Dice; who: 'bot' | 'random' }) {
    this.room = parts.room;
    this.line = parts.line;
    this.#game = parts.game;
    this.#dice = parts.dice;
    this.#who = parts.who;
  }

  frame(isPlaying: boolean): void {
    if (this.line.now() < this.hiddenUntil) return;
    this.room.update({ input: () => (isPlaying ? this.#play() : []), beforeRollback: () => this.rollbacks++ });
  }

  /** Only a page that the relay has let in has a place to come back to. */
  reload(): void {
    const { code, token, state } = this.room;
    if (state.connection !== 'open') return;
    this.room.close();
    this.room = joinRoom(this.#game, { ...this.line, code, token });
    this.presses += PRESSES_PER_PAGE - (this.presses % PRESSES_PER_PAGE);
  }

  #play(): PlayerInput {
    const { match, state } = this.room;
    const player = state.me?.seat;
    const isTurns = this.#game.clock === 'turns';
    const isPressing = this.#dice.chance(PRESS_CHANCE);
    if (!match || player === undefined || (isTurns && !isPressing)) return [];
    if (this.#player?.match !== match) {
      const seed = this.#dice.integer(0, MAX_SEED);
      this.#player = { match, decide: autoplaySeat(match.simulation, { player, who: this.#who, seed }) };
    }
    const input = withoutProbe(this.#player.decide());
    const isMove = input.actions.length + input.commands.length > 0;
    const hasRoom = fitsProbe(this.#game, input);
    return isPressing && hasRoom && (!isTurns || isMove) ? addProbe(this.#game, input, ++this.presses) : input;
  }
}
