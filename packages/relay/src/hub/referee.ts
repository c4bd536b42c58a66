/** How many ticks' hashes are remembered, for members who are behind. */
const REMEMBERED = 128;

/** One member's hash of a confirmed tick. `isLast` says that the game went no further. */
export interface Report {
  readonly member: string;
  readonly tick: number;
  readonly hash: string;
  readonly isLast: boolean;
}

/** Compares the hashes that members report. */
export class Referee {
  readonly #firstOfTick = new Map<number, Report>();
  readonly #latestOfMember = new Map<string, Report>();

  latestOf(member: string): Report | undefined {
    return this.#latestOfMember.get(member);
  }

  forget(member: string): void {
    this.#latestOfMember.delete(member);
  }

  /** Returns an earlier report that contradicts this one. Only what players report is held against others. */
  hear(report: Report, isPlayer: boolean): Report | undefined {
    this.#latestOfMember.set(report.member, report);
    const rival = this.#firstOfTick.get(report.tick);
    if (rival && rival.hash !== report.hash) return rival;
    if (isPlayer && !rival) this.#firstOfTick.set(report.tick, report);
    for (const [tick] of this.#firstOfTick) if (this.#firstOfTick.size > REMEMBERED) this.#firstOfTick.delete(tick);
    return undefined;
  }

  /** Two of these members, of whom the first has stopped at a tick that the second has gone past. */
  findEarlyEnd(members: readonly string[]): [Report, Report] | undefined {
    const reports = members.flatMap((member) => this.#latestOfMember.get(member) ?? []);
    for (const ended of reports) {
      const other = ended.isLast && reports.find(({ tick }) => tick > ended.tick);
      if (other) return [ended, other];
    }
    return undefined;
  }

  /** The report of the latest tick that all of these members have reached. */
  agreedBy(members: readonly string[]): Report | undefined {
    const reports = members.flatMap((member) => this.#latestOfMember.get(member) ?? []);
    return reports.length < members.length ? undefined : reports.sort((a, b) => a.tick - b.tick)[0];
  }
}
