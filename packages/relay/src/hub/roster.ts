import { type Presence, ROOM_LIMITS, type RosterEntry } from '../protocol/index.ts';
import type { Peer } from './peer.ts';

/** Milliseconds of silence after which a member is away. */
const AWAY_AFTER = 2000;
/** How long the seat and the role of host are kept for a member who is offline, in milliseconds. */
const KEPT_FOR = 60_000;

/** One person in a room, connected or not. */
export interface Member {
  readonly id: string;
  name: string;
  seat: number | null;
  /** Whether they chose to watch, and so are given no seat unasked. */
  isWatching: boolean;
  peer: Peer | undefined;
  heardAt: number;
  ping: number;
}

export function presenceOf({ peer, heardAt }: Member, now: number): Presence {
  if (!peer) return 'offline';
  return now - heardAt < AWAY_AFTER ? 'here' : 'away';
}

/** A room's members, in the order in which they came, and their seats. */
export class Roster {
  members: Member[] = [];
  #seats: number;

  constructor(seats: number) {
    this.#seats = seats;
  }

  find(id: string): Member | undefined {
    return this.members.find((member) => member.id === id);
  }

  holderOf(seat: number): Member | undefined {
    return this.members.find((member) => member.seat === seat);
  }

  host(now: number): Member | undefined {
    return this.members.find((member) => !isGone(member, now));
  }

  /** Adds a member, in a free seat unless they are watching. Returns undefined if there is no room for them. */
  add(fields: Pick<Member, 'id' | 'name' | 'isWatching'>, now: number): Member | undefined {
    if (this.members.length >= this.#seats + ROOM_LIMITS.spectators) {
      const dispensable = this.members.find((other) => isGone(other, now) || (!other.peer && other.seat === null));
      if (!dispensable) return undefined;
      this.remove(dispensable);
    }
    const member: Member = { ...fields, seat: null, peer: undefined, heardAt: now, ping: 0 };
    this.members.push(member);
    this.#offerSeat(member, now);
    return member;
  }

  remove(member: Member): void {
    this.members = this.members.filter((other) => other !== member);
  }

  /** Moves a member to a seat, unless it is kept for another, or with null to the spectators. */
  sit(member: Member, seat: number | null, now: number): void {
    if (seat !== null) {
      const holder = this.holderOf(seat);
      if (seat >= this.#seats || (holder && !isGone(holder, now))) return;
      if (holder) holder.seat = null;
    }
    member.seat = seat;
    member.isWatching = seat === null;
  }

  /** Changes the number of seats, and seats those who are waiting for one. */
  resize(seats: number, now: number): void {
    this.#seats = seats;
    for (const member of this.members) if (member.seat !== null && member.seat >= seats) member.seat = null;
    for (const member of this.members) if (member.peer) this.#offerSeat(member, now);
  }

  entries(now: number): RosterEntry[] {
    return this.members.map((member) => {
      const { id, name, seat } = member;
      return { id, name, seat, presence: presenceOf(member, now) };
    });
  }

  broadcast(text: string): void {
    for (const { peer } of this.members) peer?.sendText(text);
  }

  #offerSeat(member: Member, now: number): void {
    if (member.isWatching || member.seat !== null) return;
    const holders = Array.from({ length: this.#seats }, (_, seat) => this.holderOf(seat));
    const empty = holders.indexOf(undefined);
    const seat = empty >= 0 ? empty : holders.findIndex((holder) => holder && isGone(holder, now));
    if (seat >= 0) this.sit(member, seat, now);
  }
}

function isGone({ peer, heardAt }: Member, now: number): boolean {
  return !peer && now - heardAt > KEPT_FOR;
}
