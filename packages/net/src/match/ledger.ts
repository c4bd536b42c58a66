import { type Base, type Frame, type MatchHistory, ROOM_LIMITS } from '@tickloom/relay/protocol';

const { seats: SEATS } = ROOM_LIMITS;

/** Each seat's latest input and each lane's latest stamp, at one tick. */
export class Standing {
  tick: number;
  readonly inputs: string[];
  readonly stamps: number[];

  constructor(base: Pick<Base, 'tick' | 'inputs' | 'stamps'> | undefined) {
    this.tick = base?.tick ?? 0;
    this.inputs = Array.from({ length: SEATS }, (_, seat) => base?.inputs[seat] ?? '');
    this.stamps = Array.from({ length: SEATS * 2 }, (_, lane) => base?.stamps[lane] ?? 0);
  }

  apply([tick, ...changes]: Frame): void {
    for (const [lane, input, late = 0] of changes) {
      this.inputs[lane % SEATS] = input;
      this.stamps[lane] = Math.max(0, tick - late);
    }
  }
}

/** The frames that have arrived, from a tick that all players have confirmed. With them, a room can be rebuilt. */
export class Ledger {
  /** Where the frames that are kept go on from. */
  readonly oldest: Standing;
  /** The tick that was last read. */
  readonly current: Standing;
  /** The latest tick that the relay has confirmed. */
  lastTick: number;
  #frames: Frame[] = [];
  #read = 0;

  constructor({ base }: MatchHistory) {
    this.oldest = new Standing(base);
    this.current = new Standing(base);
    this.lastTick = this.current.tick;
  }

  get frames(): readonly Frame[] {
    return this.#frames;
  }

  append(frame: Frame): void {
    if (frame[0] <= this.lastTick) return;
    this.lastTick = frame[0];
    if (frame.length > 1) this.#frames.push(frame);
  }

  /** Moves `current` on by a tick, and returns the seats whose input changes in it. */
  read(): number[] {
    const frame = this.#frames.at(this.#read);
    if (frame?.[0] !== ++this.current.tick || !frame) return [];
    this.#read++;
    this.current.apply(frame);
    const [, ...changes] = frame;
    return changes.map(([lane]) => lane % SEATS);
  }

  /** Lets go of the frames up to a tick, as far as they have been read. */
  forget(tick: number): void {
    this.oldest.tick = Math.max(this.oldest.tick, Math.min(tick, this.current.tick));
    let count = 0;
    while (count < this.#read && this.#frames[count][0] <= this.oldest.tick) this.oldest.apply(this.#frames[count++]);
    this.#frames.splice(0, count);
    this.#read -= count;
  }
}
