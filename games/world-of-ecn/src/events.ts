import { defineEvent } from '@tickloom/core';
import type { Point } from '@tickloom/grid';
import type { Kind } from './kinds.ts';

/** What the log can tell. Saves hold these names. */
export type Outcome =
  // Picking up
  | 'took'
  | 'nothingAhead'
  | 'notLoot'
  | 'otherClass'
  // The player's attacks
  | 'hit'
  | 'parried'
  | 'missed'
  | 'wasted'
  | 'unarmed'
  | 'broke'
  | 'defeated'
  // The bag
  | 'drank'
  | 'unhurt'
  | 'ate'
  | 'faded'
  | 'lacks'
  // Harm
  | 'bitten'
  | 'fended'
  | 'dodged'
  | 'poisoned'
  | 'bled';

/** An outcome, the kind of thing that it was about, and the life or damage that it came to. */
export interface Happening {
  readonly outcome: Outcome;
  readonly kind: Kind;
  readonly amount: number;
  /** Whom it happened to, counted from 0. */
  readonly player: number;
}

/** Something went into the log. The place is that of the thing that it was about, or else the player's. */
export const Happened = defineEvent<Happening & Point>('happened');

/** From the player's cell to the one that he aims at, with a weapon or else hand to hand. */
export interface Attack {
  readonly from: Point;
  readonly to: Point;
  readonly weapon?: 'arrow' | 'sword';
}

/** The player made an attack, whatever comes of it. */
export const Attacked = defineEvent<Attack>('attacked');

/** The player stepped onto this cell. */
export const Stepped = defineEvent<Point>('stepped');
