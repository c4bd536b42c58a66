import { type Base, type MatchHistory, type Progress, type RelayMessage, ROOM_LIMITS } from '../protocol/index.ts';
import type { Report } from './referee.ts';
import type { Member } from './roster.ts';
import { Sequencer } from './sequencer.ts';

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
  readonly #waiting = new Set<Member>();
  #request: { readonly agreed: Report; readonly until: number } | undefined;

  constructor(history: MatchHistory) {
    const { number, era, seed, setup, tick } = history;
    this.#identity = { number, era, seed, setup };
    this.#firstTick = tick;
    this.sequencer = new Sequencer(history, (frame) => {
      for (const { peer } of this.followers) peer?.sendText(frame);
    });
  }

  /** Sends a member what they lack, now or once a player has shared the agreed state. */
  admit(member: Member, progress: Progress | undefined): void {
    this.drop(member);
    if (progress && this.#canContinue(progress)) this.#sync(member, progress.tick);
    else this.#waiting.add(member);
  }

  drop(member: Member): void {
    this.followers.delete(member);
    this.#waiting.delete(member);
  }

  /** Asks `donor` for the agreed state if that would spare a long replay or a full log, or else lets joiners in. */
  serve(now: number, agreed: Report | undefined, donor: Member | undefined): void {
    const { log } = this.sequencer;
    if (this.#request) {
      if (now < this.#request.until) return;
      this.#request = undefined;
    } else if (agreed && donor && agreed.tick > log.firstTick) {
      const isLong = this.#waiting.size > 0 && agreed.tick - log.firstTick > LONGEST_REPLAY;
      if (isLong || log.size > ROOM_LIMITS.log / 2) {
        this.#request = { agreed, until: now + SHARE_PATIENCE };
        donor.peer?.send({ type: 'share', tick: agreed.tick });
        return;
      }
    }
    for (const member of this.#waiting) this.#sync(member);
  }

  /** Takes a state, if it is the one that was asked for. */
  receive(base: Base): void {
    const agreed = this.#request?.agreed;
    if (base.tick !== agreed?.tick || base.hash !== agreed.hash) return;
    this.#request = undefined;
    this.sequencer.log.rebase(base);
    for (const member of this.#waiting) this.#sync(member);
  }

  announce(notice: RelayMessage): void {
    this.notices.push(notice);
    const text = JSON.stringify(notice);
    for (const { peer } of this.followers) peer?.sendText(text);
  }

  #canContinue({ number, era, tick }: Progress): boolean {
    const own = this.#identity;
    if (number !== own.number || tick < this.sequencer.log.firstTick) return false;
    return era === own.era ? tick <= this.sequencer.tick : era === own.era - 1 && tick <= this.#firstTick;
  }

  #sync(member: Member, from?: number): void {
    const { log, tick, clock, queues } = this.sequencer;
    const continues = from !== undefined;
    const base = continues ? undefined : log.base;
    const history = { ...this.#identity, tick, base, frames: log.framesAfter(from ?? 0) };
    member.peer?.send({ type: 'match', history, continues, stamps: queues.stamps, clock: Math.round(clock) });
    for (const notice of this.notices) member.peer?.send(notice);
    this.#waiting.delete(member);
    this.followers.add(member);
  }
}
