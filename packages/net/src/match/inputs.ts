import { type Proposal, ROOM_LIMITS } from '@tickloom/relay/protocol';
import type { Codec, SeatInput } from './codec.ts';
import type { Ledger } from './ledger.ts';

const { seats: SEATS } = ROOM_LIMITS;

/** Every seat's input: as confirmed, and as guessed from that and from what this client has sent. */
export class Inputs {
  /** What this client has proposed that has not landed yet, oldest first. */
  pending: Proposal[] = [];
  readonly #codec: Codec;
  readonly #ledger: Ledger;
  readonly #seats: readonly number[];

  constructor(codec: Codec, ledger: Ledger, seats: number) {
    this.#codec = codec;
    this.#ledger = ledger;
    this.#seats = Array.from({ length: seats }, (_, seat) => seat);
  }

  /** The input of the next confirmed tick. */
  confirmNext(): SeatInput[] {
    const changed = this.#ledger.read();
    const { inputs, stamps } = this.#ledger.current;
    if (changed.length > 0) this.pending = this.pending.filter(([lane, stamp]) => stamp > stamps[lane]);
    return this.#seats.map((seat) => this.#decode(inputs[seat], changed.includes(seat)));
  }

  guessAll(tick: number): SeatInput[] {
    return this.#seats.map((seat) => this.guess(seat, tick));
  }

  /** Only held actions and axes repeat. Proposals land one a tick, as the relay lands them, and none in a confirmed tick. */
  guess(seat: number, tick: number): SeatInput {
    let input = this.#ledger.current.inputs[seat];
    let landed = this.#ledger.current.tick;
    for (const [lane, stamp, proposed] of this.pending) {
      if (lane % SEATS !== seat) continue;
      const landing = Math.max(stamp, landed + 1);
      if (landing > tick) break;
      landed = landing;
      input = proposed;
    }
    return this.#decode(input, landed === tick);
  }

  /** What a seat would go on doing after all that is pending for it. */
  resting(seat: number): SeatInput {
    return this.guess(seat, Number.POSITIVE_INFINITY);
  }

  #decode(input: string, isNew: boolean): SeatInput {
    return isNew ? this.#codec.decode(input) : this.#codec.decodeLasting(input);
  }
}
