import { type Game, type Run, type Simulation, SystemError } from '@tickloom/core';
import type { Base, ClientMessage, Frame, MatchHistory, Progress, RelayMessage } from '@tickloom/relay/protocol';
import type { Match, UpdateHooks } from '../room.ts';
import { rateOf } from '../setup.ts';
import { openHistory, recordUpTo } from './archive.ts';
import { Codec } from './codec.ts';
import { Inputs } from './inputs.ts';
import { Ledger } from './ledger.ts';
import { Pace } from './pace.ts';
import { Pilot, type Role } from './pilot.ts';
import { Prediction } from './prediction.ts';

/** In seconds. Past the first the picture waits for the relay, and past the second it skips what it has missed. */
const LONGEST_PREDICTION = 0.75;
const LONGEST_BACKLOG = 1;
const EVENT_DRIFT = 0.25;
const BACKLOG_TURNS = 16;
/** Spreads a long replay over frames. */
const TICKS_PER_UPDATE = 600;
const TICKS_BETWEEN_HASHES = { realTime: 60, turns: 10 };

type Sync = Extract<RelayMessage, { type: 'match' }>;

/** What a match needs of its room. */
export interface Channel {
  readonly lastTick: number;
  now(): number;
  ping(): number;
  send(message: ClientMessage): void;
}

/** One match as this client plays it: a confirmed run, and a prediction ahead of it. */
export class LiveMatch implements Match {
  readonly run: Run;
  readonly simulation: Simulation;
  /** Whether the relay is sending this match's frames, and taking input for it. */
  isLinked = false;
  isOver = false;
  readonly #channel: Channel;
  readonly #rate: number;
  readonly #ledger: Ledger;
  readonly #inputs: Inputs;
  readonly #pilot: Pilot;
  readonly #pace: Pace;
  readonly #prediction: Prediction;
  #identity: Pick<MatchHistory, 'number' | 'era' | 'seed' | 'setup'>;
  /** The latest hash, and whether it is still to be sent. */
  #report: { readonly message: ClientMessage; isDue: boolean } | undefined;

  /** `previous` is this client's last view of the room, whose presses must still land if it is of the same match. */
  constructor(game: Game, sync: Sync, channel: Channel, previous: LiveMatch | undefined) {
    const { history, stamps } = sync;
    const codec = new Codec(game);
    this.#channel = channel;
    this.#rate = rateOf(game);
    this.#identity = history;
    this.run = openHistory(game, history);
    this.#ledger = new Ledger(history);
    this.#inputs = new Inputs(codec, this.#ledger, history.setup.seats);
    this.#prediction = new Prediction(this.run, Math.ceil(EVENT_DRIFT * this.#rate));
    this.simulation = this.#prediction.simulation;
    this.#pilot = new Pilot(this.simulation, codec, this.#inputs, () => channel.now());
    this.#pace = new Pace(this.#rate);
    if (previous?.progress.number === history.number) {
      const furthest = history.tick + 1 + 2 * LONGEST_PREDICTION * this.#rate;
      this.#inputs.pending = previous.#inputs.pending.filter(([lane, at]) => at > stamps[lane] && at <= furthest);
    }
    this.#noteConfirmed(true);
    this.resume(sync);
  }

  get alpha(): number {
    if (this.#rate === 0 || this.isOver) return 1;
    return Math.max(0, Math.min(this.#pace.position - this.#prediction.frontier, 1));
  }

  get countdown(): number {
    return this.#rate === 0 || this.isOver ? 0 : Math.max(0, -this.#pace.position / this.#rate);
  }

  get isCatchingUp(): boolean {
    return !this.isOver && this.#ledger.lastTick - this.#ledger.current.tick > this.#backlog;
  }

  get progress(): Progress {
    return { number: this.#identity.number, era: this.#identity.era, tick: this.#ledger.lastTick };
  }

  get #backlog(): number {
    return Math.max(LONGEST_BACKLOG * this.#rate, BACKLOG_TURNS);
  }

  /** Goes on over a new connection. */
  resume({ history, stamps, clock }: Sync): void {
    const { number, era, seed, setup, frames, tick } = history;
    this.#identity = { number, era, seed, setup };
    for (const frame of [...frames, [tick] as const]) this.#ledger.append(frame);
    this.#pilot.resume(stamps);
    this.#pace.reset(clock + this.#channel.ping() - this.#channel.now());
    if (this.#rate > 0) this.#keepPace();
    if (this.#report) this.#report.isDue = true;
    this.isLinked = true;
  }

  receive(frame: Frame): void {
    if (!this.isOver) this.#ledger.append(frame);
  }

  hearPong({ sent, clock, agreed }: Extract<RelayMessage, { type: 'pong' }>): void {
    if (clock !== undefined) this.#pace.measure(clock - sent);
    if (agreed !== undefined) this.#ledger.forget(Math.min(agreed, this.run.lastTick));
  }

  assume(role: Role): void {
    this.#pilot.assume(role);
  }

  /** Ends the match where it stands. */
  stop(): void {
    this.isOver = true;
    this.#prepareReport(true);
  }

  update(hooks: UpdateHooks): void {
    if (!this.isOver) {
      this.#confirm(hooks);
      this.#predict(hooks);
    }
    if (!this.isLinked) return;
    const proposals = this.#pilot.takeUnsent();
    if (proposals.length > 0) this.#channel.send(proposals);
    if (this.#report?.isDue) {
      this.#report.isDue = false;
      this.#channel.send(this.#report.message);
    }
  }

  /** The state at an agreed tick, for a late joiner or a new relay. */
  baseAt(tick: number): Base | undefined {
    this.#ledger.forget(tick);
    const { oldest } = this.#ledger;
    const recorded = oldest.tick === tick && tick <= this.run.lastTick ? recordUpTo(this.run, tick) : undefined;
    return recorded && { ...recorded, tick, inputs: oldest.inputs, stamps: oldest.stamps };
  }

  /** All that a new relay needs to carry the match on, or undefined if its state is too large to send. */
  history(): MatchHistory | undefined {
    const { oldest, frames, lastTick } = this.#ledger;
    const base = oldest.tick > 0 ? this.baseAt(oldest.tick) : undefined;
    return oldest.tick > 0 && !base ? undefined : { ...this.#identity, tick: lastTick, base, frames };
  }

  #confirm(hooks: UpdateHooks): void {
    const ledger = this.#ledger;
    const until = Math.min(ledger.lastTick, ledger.current.tick + TICKS_PER_UPDATE);
    while (ledger.current.tick < until && !this.isOver) {
      const inputs = this.#inputs.confirmNext();
      const { tick } = ledger.current;
      this.#prediction.confirm(tick, inputs, hooks);
      if (this.#rate === 0) this.#pilot.observe(inputs);
      try {
        this.run.step(...inputs);
      } catch (error) {
        // The run keeps the failure, and it ends the match for everyone alike.
        if (!(error instanceof SystemError)) throw error;
      }
      this.#noteConfirmed(tick % TICKS_BETWEEN_HASHES[this.#rate === 0 ? 'turns' : 'realTime'] === 0);
    }
  }

  #noteConfirmed(isHashDue: boolean): void {
    const { run } = this;
    const isLast = run.simulation.status !== 'playing' || run.failure !== undefined;
    this.isOver = isLast || run.lastTick >= this.#channel.lastTick;
    if (isLast || (isHashDue && !this.isCatchingUp)) this.#prepareReport(isLast);
  }

  #prepareReport(isLast: boolean): void {
    const { run } = this;
    // A recording ends at the last state that can be hashed.
    const ending = isLast ? run.recording().segments.at(-1)?.checkpoints.at(-1) : undefined;
    const [tick, hash] = ending ?? [run.lastTick, run.simulation.hash()];
    this.#report = { message: { type: 'hash', match: this.#identity.number, tick, hash, isLast }, isDue: true };
  }

  #predict(hooks: UpdateHooks): void {
    const prediction = this.#prediction;
    const pace = this.#pace;
    const confirmed = this.run.lastTick;
    if (this.run.failure || confirmed - prediction.frontier > this.#backlog) prediction.jump(hooks);
    if (this.#rate > 0) this.#keepPace();
    const isLive = !this.isOver && confirmed === this.#ledger.lastTick;
    const ahead = Math.min(Math.max(prediction.frontier, Math.floor(pace.position)), this.#channel.lastTick);
    const target = isLive && this.#rate > 0 ? ahead : confirmed;
    const input = hooks.input?.bind(hooks);
    const guesser = {
      prepare: (tick: number): void => {
        // After a long frame, input for its earlier ticks would only arrive late.
        const isInTime = tick === target || tick + pace.delay > pace.missed;
        if (tick > confirmed && isInTime) this.#pilot.sample(tick + pace.delay, input);
      },
      guess: (tick: number) => this.#inputs.guessAll(tick),
    };
    prediction.runTo(target, guesser, hooks);
    if (isLive && this.#rate === 0) this.#pilot.sampleTurn(input);
  }

  #keepPace(): void {
    const limit = this.#ledger.lastTick + Math.max(LONGEST_PREDICTION * this.#rate, 3);
    this.#pace.move(this.#channel.now(), { ping: this.#channel.ping(), isPlaying: this.#pilot.isPlaying, limit });
  }
}
