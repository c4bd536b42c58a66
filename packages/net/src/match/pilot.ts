import { autoplaySeat, type PlayerInput, type Simulation } from '@tickloom/core';
import { type Proposal, ROOM_LIMITS } from '@tickloom/relay/protocol';
import type { Codec, Command } from './codec.ts';
import type { Inputs } from './inputs.ts';

const { seats: SEATS } = ROOM_LIMITS;

/** Milliseconds that a bot waits before its turn, so that people can follow. */
const BOT_PAUSE = 200;

/** What this client plays. */
export interface Role {
  readonly seat: number | undefined;
  /** The seats whose bots it runs. */
  readonly bots: readonly number[];
}

/** Turns what this client's player and bots do into proposals. Only changes are sent. */
export class Pilot {
  readonly #simulation: Simulation;
  readonly #codec: Codec;
  readonly #inputs: Inputs;
  readonly #bots = new Map<number, () => PlayerInput>();
  #role: Role = { seat: undefined, bots: [] };
  #unsent: Proposal[] = [];
  /** The latest stamp that was used in each lane. */
  #stamps: number[] = [];
  /** In a game of turns, the tick that the bots are waiting in, and since when. */
  #turn = { tick: -1, since: 0 };
  /** In a game of turns that does not say whose move it is, the seats whose bots have answered the latest move. */
  readonly #answered = new Set<number>();

  constructor(simulation: Simulation, codec: Codec, inputs: Inputs) {
    this.#simulation = simulation;
    this.#codec = codec;
    this.#inputs = inputs;
  }

  get isPlaying(): boolean {
    return this.#role.seat !== undefined || this.#role.bots.length > 0;
  }

  assume(role: Role): void {
    const isTurns = this.#simulation.game.clock === 'turns';
    this.#role = role;
    // Any change of roles may have emptied a bot's lane. A real-time bot makes up for that by itself.
    const isKept = ([lane]: Proposal): boolean => lane === role.seat || (isTurns && role.bots.includes(lane - SEATS));
    this.#inputs.pending = this.#inputs.pending.filter(isKept);
    this.#unsent = this.#unsent.filter(isKept);
    for (const seat of this.#bots.keys()) if (!role.bots.includes(seat)) this.#bots.delete(seat);
  }

  /** After a new connection, sends again what the relay does not have. */
  resume(taken: readonly number[]): void {
    this.#stamps = taken.map((stamp, lane) => Math.max(stamp, this.#stamps[lane] ?? 0));
    this.#unsent = this.#inputs.pending.filter(([lane, stamp]) => stamp > taken[lane]);
  }

  takeUnsent(most: number): Proposal[] {
    return this.#unsent.splice(0, most);
  }

  /** Collects real-time input for the tick `stamp`. When the input delay shrinks, a stamp comes twice and is skipped. */
  sample(stamp: number, input: (() => PlayerInput) | undefined): void {
    const { seat, bots } = this.#role;
    if (seat !== undefined && stamp > this.#stamps[seat])
      this.#change(seat, stamp, this.#codec.encode(input?.() ?? []));
    for (const bot of bots) if (stamp > this.#stamps[bot + SEATS]) this.#change(bot + SEATS, stamp, this.#askBot(bot));
  }

  /** Collects the next move in a game of turns, once the last has landed. */
  sampleTurn(now: number, input: (() => PlayerInput) | undefined): void {
    const { seat, bots } = this.#role;
    const { tick, game } = this.#simulation;
    if (this.#turn.tick !== tick) this.#turn = { tick, since: now };
    if (this.#inputs.pending.length > 0) return;
    if (seat !== undefined && input && this.#move(seat, this.#codec.encode(input()))) return;
    if (now - this.#turn.since < BOT_PAUSE) return;
    this.#turn.since = now;
    for (const bot of bots) {
      if (!game.turn && this.#answered.has(bot)) continue;
      this.#answered.add(bot);
      if (this.#move(bot + SEATS, this.#askBot(bot))) return;
    }
  }

  /** Notes a confirmed turn. */
  observe(commands: readonly Command[]): void {
    const { bots } = this.#role;
    const isByPerson = commands.some(({ actions }, seat) => actions.length > 0 && !bots.includes(seat));
    if (isByPerson || bots.length === commands.length) this.#answered.clear();
  }

  #change(lane: number, stamp: number, command: Command): void {
    const resting = this.#inputs.resting(lane % SEATS);
    this.#stamps[lane] = stamp;
    if (command.code !== resting.code) this.#propose([lane, stamp, this.#codec.toWire(command, resting)]);
  }

  #move(lane: number, { actions, code }: Command): boolean {
    if (actions.length > 0) this.#propose([lane, this.#simulation.tick + 1, code]);
    return actions.length > 0;
  }

  #propose(proposal: Proposal): void {
    this.#inputs.pending.push(proposal);
    this.#unsent.push(proposal);
  }

  #askBot(player: number): Command {
    const simulation = this.#simulation;
    try {
      const decide =
        this.#bots.get(player) ??
        autoplaySeat(simulation, { player, who: simulation.game.bot ? 'bot' : 'idle', seed: simulation.tick });
      this.#bots.set(player, decide);
      return this.#codec.encode(decide());
    } catch {
      // A bot may remember something that a rollback has undone. It starts afresh, and the people play on.
      this.#bots.delete(player);
      return this.#codec.decode('');
    }
  }
}
