import { type Base, type MatchHistory, type Progress, type RelayMessage, ROOM_LIMITS } from '../protocol/index.ts';
import { TRAFFIC_LIMITS } from './limits.ts';
import type { Report } from './referee.ts';
import type { Member } from './roster.ts';
import { Sequencer } from './sequencer.ts';
import { TokenBucket } from './token-bucket.ts';

/** A joiner replays up to this many ticks. For more, a player is asked for a recording. */
const LONGEST_REPLAY = 1200;
/** Milliseconds for which a recording is awaited, before joiners get the log as it is. */
const SHARE_PATIENCE = 3000;

/** Sends a match's frames to the members who follow it, and brings up to date those who come late or come back. */
export class Audience {
  readonly sequencer: Sequencer;
  readonly followers = new Set<Member>();
  /** What every follower is told, also one who comes later. */
  readonly notices: RelayMessage[] = [];
  readonly #identity: Pick<MatchHistory, 'number' | 'era' | 'seed' | 'setup'>;
  /** The tick at which this era began. A client that went further in the era before has to start afresh. */
  readonly #firstTick: number;
  readonly #waiting = new Map<Member, Progress | undefined>();
  /** Keeps a member who reconnects again and again from costing the relay a whole history each time. */
  readonly #budget = new TokenBucket({ burst: TRAFFIC_LIMITS.bulkBurst, perSecond: TRAFFIC_LIMITS.bulkPerSecond });
  #request: { readonly agreed: Report; readonly until: number } | undefined;

  constructor(history: MatchHistory) {
    const { number, era, seed, setup, tick } = history;
    this.#identity = { number, era, seed, setup };
    this.#firstTick = tick;
    this.sequencer = new Sequencer(history, (frame) => {
      for (const { peer } of this.followers) peer?.sendText(frame);
    });
  }

  /** Has `serve` send a member what they lack. */
  admit(member: Member, progress: Progress | undefined): void {
    this.followers.delete(member);
    this.#waiting.set(member, progress);
  }

  drop(member: Member): void {
    this.followers.delete(member);
    this.#waiting.delete(member);
  }

  /** Lets in those who wait. It first asks `donor` for the agreed state, if that spares a long replay or a full log. */
  serve(now: number, agreed: Report | undefined, donor: Member | undefined): void {
    const { log } = this.sequencer;
    if (this.#request && now >= this.#request.until) this.#request = undefined;
    else if (!this.#request && agreed && donor && agreed.tick > log.firstTick) {
      const hasJoiner = [...this.#waiting.values()].some((progress) => !this.#canContinue(progress));
      if ((hasJoiner && agreed.tick - log.firstTick > LONGEST_REPLAY) || log.size > ROOM_LIMITS.log / 2) {
        this.#request = { agreed, until: now + SHARE_PATIENCE };
        donor.peer?.send({ type: 'share', tick: agreed.tick });
      }
    }
    for (const [member, progress] of this.#waiting) {
      if (!this.#budget.has(0, now)) return;
      if (this.#canContinue(progress)) this.#sync(member, progress?.tick);
      else if (!this.#request) this.#sync(member);
    }
  }

  /** Takes a state, if it is the one that was asked for. */
  receive(base: Base): void {
    const agreed = this.#request?.agreed;
    if (base.tick !== agreed?.tick || base.hash !== agreed.hash) return;
    this.#request = undefined;
    this.sequencer.log.rebase(base);
  }

  announce(notice: RelayMessage): void {
    this.notices.push(notice);
    const text = JSON.stringify(notice);
    for (const { peer } of this.followers) peer?.sendText(text);
  }

  #canContinue(progress: Progress | undefined): boolean {
    if (!progress) return false;
    const { number, era, tick } = progress;
    const own = this.#identity;
    if (number !== own.number || tick < this.sequencer.log.firstTick) return false;
    return era === own.era ? tick <= this.sequencer.tick : era === own.era - 1 && tick <= this.#firstTick;
  }

  #sync(member: Member, from?: number): void {
    const { log, tick, clock, queues } = this.sequencer;
    const continues = from !== undefined;
    const base = continues ? undefined : log.base;
    const history = { ...this.#identity, tick, base, frames: log.framesAfter(from ?? 0) };
    const match: RelayMessage = { type: 'match', history, continues, stamps: queues.stamps, clock: Math.round(clock) };
    for (const text of [match, ...this.notices].map((message) => JSON.stringify(message))) {
      this.#budget.charge(text.length);
      member.peer?.sendText(text);
    }
    this.#waiting.delete(member);
    this.followers.add(member);
  }
}
