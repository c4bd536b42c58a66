import type { Autoplayer, Game, PlayerInput, SimulationOptions } from '@tickloom/core';
import { autoplaySeat } from '@tickloom/core/host';
import { hostRoom, joinRoom, type Match, type Room } from '@tickloom/net';
import { createNetwork, type Line } from '@tickloom/testing';
import { FRAME_MS } from '../pages/scene.ts';

const SETTLE_FRAMES = 60;

/** A client, and what it does in each tick. */
export interface Seat {
  readonly room: Room;
  readonly line: Line;
  input(): PlayerInput;
}

/** Clients of one room on a network in memory, moved a frame at a time. */
export class Party {
  readonly network = createNetwork();
  readonly seats: Seat[] = [];
  readonly #game: Game;
  readonly #roundTrip: number;

  /** Fills every seat, and starts the match. */
  constructor(game: Game, setup: SimulationOptions, roundTrip: number) {
    this.#game = game;
    this.#roundTrip = roundTrip;
    const { room } = this.#add((line) => hostRoom(game, { ...line, setup }));
    this.pass(SETTLE_FRAMES);
    while (this.seats.length < room.state.seats) this.join();
    this.pass(SETTLE_FRAMES);
    room.start(1);
    this.pass(SETTLE_FRAMES / 2);
  }

  join(): Seat {
    return this.#add((line) => joinRoom(this.#game, { ...line, code: this.seats[0].room.code }));
  }

  /** Lets frames pass for some of the clients, by default for all. */
  pass(frames: number, seats = this.seats): void {
    for (let frame = 0; frame < frames; frame++) {
      this.network.advance(FRAME_MS);
      for (const seat of seats) seat.room.update(seat);
    }
  }

  autoplay(who: Autoplayer): void {
    this.seats.forEach((seat, player) => {
      seat.input = autoplaySeat(matchOf(seat).simulation, { player, who });
    });
  }

  #add(open: (line: Line) => Room): Seat {
    const line = this.network.line({ roundTrip: this.#roundTrip });
    const seat = { line, room: open(line), input: (): PlayerInput => [] };
    this.seats.push(seat);
    return seat;
  }
}

/** Throws unless the client is playing. */
export function matchOf({ room: { match, state } }: Seat): Match {
  if (match && state.phase === 'playing') return match;
  throw new Error(`The match is not being played: ${state.failure?.message ?? state.phase}`);
}
