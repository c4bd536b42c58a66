import { type Carried, carriedFrom, fitCarried, type Game, type Json, type Simulation } from '@tickloom/core';
import type { Profile } from '../storage/profile.ts';
import type { Kept } from './kept.ts';

type Resources<Value> = Readonly<Record<string, Readonly<Record<string, Value>>>>;

/** A new value for one field of a resource. */
interface Change {
  readonly name: string;
  readonly key: string;
  readonly value: Json;
}

const isSame = (a: Json | undefined, b: Json | undefined): boolean => JSON.stringify(a) === JSON.stringify(b);

/** The resources that a game carries from one run to the next. */
export class Progress {
  readonly #game: Game;
  readonly #profile: Kept<Profile>;

  constructor(game: Game, profile: Kept<Profile>) {
    this.#game = game;
    this.#profile = profile;
  }

  /** What a new game starts with. What today's rules cannot use stays in storage. */
  get carried(): Carried {
    this.#profile.reload();
    return fitCarried(this.#game, this.#profile.value.carried).carried;
  }

  /**
   * Stores the fields that a run has changed since `base`, and returns the base for its next call. A field that some
   * other run has changed meanwhile is left alone, so an old save or a second tab never takes progress away.
   */
  merge(simulation: Simulation, base: Carried): Carried {
    if (!this.#game.carry?.length) return base;
    const stored = this.carried;
    const changes = Object.entries(carriedFrom(simulation)).flatMap(([name, fields]) =>
      Object.entries(fields)
        .filter(([key, value]) => !isSame(value, base[name]?.[key]))
        .filter(([key]) => stored[name]?.[key] === undefined || isSame(stored[name][key], base[name]?.[key]))
        .map(([key, value]) => ({ name, key, value })),
    );
    if (changes.length === 0) return base;
    this.#profile.update(({ carried }) => ({ carried: withChanges(carried, changes) }));
    return withChanges(base, changes);
  }
}

function withChanges<Value>(before: Resources<Value>, changes: readonly Change[]): Resources<Value | Json> {
  const after: Record<string, Readonly<Record<string, Value | Json>>> = { ...before };
  for (const { name, key, value } of changes) after[name] = { ...after[name], [key]: value };
  return after;
}
