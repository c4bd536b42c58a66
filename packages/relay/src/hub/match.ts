import { type Base, type MatchHistory, type Progress, type Proposal, ROOM_LIMITS } from '../protocol/index.ts';
import { Audience } from './audience.ts';
import { Referee, type Report } from './referee.ts';
import { type Member, presenceOf, type Roster } from './roster.ts';

const { seats: SEATS } = ROOM_LIMITS;

/** Milliseconds of silence after which the bot takes a seat. A game of turns can afford to wait. */
const BOT_AFTER = { realTime: 2000, turns: 30_000 };

/** One game in a room: who may send for which lane, and whether the members agree. */
export class Match {
  readonly number: number;
  readonly era: number;
  /** The latest tick that all players have confirmed alike. */
  agreed: Report | undefined;
  /** The member that runs the bots. */
  driver: Member | undefined;
  /** The seats that no person plays now. */
  bots: number[] = [];
  readonly #roster: Roster;
  readonly #audience: Audience;
  readonly #referee = new Referee();
  readonly #isTurns: boolean;
  /** By seat. */
  readonly #holders: (Member | undefined)[];
  readonly #awaitedWitnesses = new Set<string>();
  #isOver = false;

  constructor(roster: Roster, history: MatchHistory, countdown: number) {
    this.number = history.number;
    this.era = history.era;
    this.#roster = roster;
    this.#audience = new Audience(history);
    this.#audience.sequencer.clock -= countdown;
    this.#isTurns = history.setup.rate === 0;
    this.#holders = Array.from({ length: history.setup.seats }, (_, seat) => roster.holderOf(seat));
  }

  get clock(): number {
    return this.#audience.sequencer.clock;
  }

  get isLogFull(): boolean {
    return this.#audience.sequencer.isLogFull;
  }

  /** Whether a member has seen the end, which the others may still be on their way to. */
  isOverFor({ id }: Member): boolean {
    return this.#isOver || this.#referee.latestOf(id)?.isLast === true;
  }

  admit(member: Member, progress?: Progress): void {
    this.#referee.forget(member.id);
    this.#audience.admit(member, progress);
  }

  drop(member: Member): void {
    this.#audience.drop(member);
    this.#referee.forget(member.id);
  }

  /** The clock stands while no one follows, so a lone player loses nothing by a reload. */
  advance(milliseconds: number): void {
    if (!this.#isOver && this.#audience.followers.size > 0) this.#audience.sequencer.advance(milliseconds);
  }

  /** Serves joiners, and hands seats between people and bots. */
  review(now: number): void {
    const donor = this.#judges(now).find(
      ({ id }) => (this.#referee.latestOf(id)?.tick ?? 0) >= (this.agreed?.tick ?? 0),
    );
    this.#audience.serve(now, this.agreed, donor);

    const { queues, tick } = this.#audience.sequencer;
    const judges = this.#judges(now);
    const driver = this.driver && judges.includes(this.driver) ? this.driver : judges.at(0);
    const bots: number[] = [];
    this.#holders.forEach((previous, seat) => {
      const holder = this.#roster.holderOf(seat);
      const isBot = !holder || now - holder.heardAt >= BOT_AFTER[this.#isTurns ? 'turns' : 'realTime'];
      if (isBot) bots.push(seat);
      if (holder !== previous) queues.clear(seat, tick);
      if (holder !== previous || isBot !== this.bots.includes(seat) || (isBot && driver !== this.driver)) {
        queues.clear(seat + SEATS, tick);
        if (isBot && !this.#isTurns) queues.release(seat, tick);
      }
      this.#holders[seat] = holder;
    });
    this.driver = driver;
    this.bots = bots;
  }

  /** Takes a member's inputs. Those for a lane that is not theirs are dropped, as it may only just have changed hands. */
  propose(member: Member, proposals: readonly Proposal[]): void {
    if (this.#isOver || !this.#audience.followers.has(member)) return;
    for (const proposal of proposals) {
      const [lane] = proposal;
      const isTheirs =
        lane < SEATS ? this.#holders[lane] === member : member === this.driver && this.bots.includes(lane - SEATS);
      if (isTheirs && !this.#audience.sequencer.propose(proposal)) member.peer?.refuse('bad-message');
    }
  }

  share(member: Member, base: Base, now: number): void {
    if (this.#judges(now).includes(member)) this.#audience.receive(base);
  }

  hear(member: Member, report: Report, now: number): void {
    if (this.#audience.notices.length > 0 || report.tick > this.#audience.sequencer.tick) return;
    const judges = this.#judges(now).map(({ id }) => id);
    const isJudge = judges.includes(member.id);
    const rival = this.#referee.hear(report, isJudge);
    if (!isJudge) {
      // A spectator must not be able to stop a match.
      if (rival) member.peer?.refuse('desync');
      return;
    }
    const dispute = rival ? [rival, report] : this.#referee.findEarlyEnd(judges);
    if (dispute) {
      this.#stop(dispute[0], dispute[1]);
      return;
    }
    const agreed = this.#referee.agreedBy(judges);
    if (agreed && agreed.tick >= (this.agreed?.tick ?? 0)) this.agreed = agreed;
    if (agreed?.isLast) this.#isOver = true;
  }

  /** Passes on the recording of one side of a desync. */
  testify({ id }: Member, recording: string): void {
    if (this.#awaitedWitnesses.delete(id)) this.#audience.announce({ type: 'evidence', member: id, recording });
  }

  #stop(first: Report, second: Report): void {
    this.#isOver = true;
    this.#awaitedWitnesses.add(first.member).add(second.member);
    this.#audience.announce({ type: 'desync', tick: first.tick, members: [first.member, second.member] });
  }

  /** Those whose hashes count: the players who are here, or the host if bots have every seat. */
  #judges(now: number): Member[] {
    const present = [...this.#audience.followers].filter((member) => presenceOf(member, now) === 'here');
    const players = present.filter(({ seat }) => seat !== null);
    if (players.length > 0) return players;
    const host = this.#roster.host(now);
    return this.#holders.some(Boolean) ? [] : present.filter((member) => member === host);
  }
}
