import { type RelayLimits, TRAFFIC_LIMITS } from './limits.ts';
import { TokenBucket } from './token-bucket.ts';

/** What one address is using. */
export interface Account {
  rooms: number;
  connections: number;
  readonly guesses: TokenBucket;
  readonly arrivals: TokenBucket;
  /** Characters in large messages, which a new connection must not get afresh. */
  readonly bulk: TokenBucket;
}

/** An account for each address that has been seen lately. */
export class AddressBook {
  readonly #accounts = new Map<string, Account>();
  readonly #limits: RelayLimits;

  constructor(limits: RelayLimits) {
    this.#limits = limits;
  }

  get size(): number {
    return this.#accounts.size;
  }

  of(address: string): Account {
    const { guessesPerMinute, connectionsPerAddress } = this.#limits;
    const account = this.#accounts.get(address) ?? {
      rooms: 0,
      connections: 0,
      guesses: new TokenBucket({ burst: guessesPerMinute, perSecond: guessesPerMinute / 60 }),
      arrivals: new TokenBucket({ burst: connectionsPerAddress * 2, perSecond: connectionsPerAddress / 10 }),
      bulk: new TokenBucket({ burst: TRAFFIC_LIMITS.bulkBurst, perSecond: TRAFFIC_LIMITS.bulkPerSecond }),
    };
    this.#accounts.set(address, account);
    return account;
  }

  /** Forgets the accounts that are as good as new. */
  sweep(now: number): void {
    for (const [address, { rooms, connections, guesses, arrivals, bulk }] of this.#accounts) {
      if (rooms + connections === 0 && [guesses, arrivals, bulk].every((bucket) => bucket.isFull(now)))
        this.#accounts.delete(address);
    }
  }
}
