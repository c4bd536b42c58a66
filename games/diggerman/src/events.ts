import { defineEvent } from '@tickloom/core';
import type { Point } from '@tickloom/grid';
import type { Harm, LootKind } from './components.ts';

// Every place is the top left cell of a body.

type Scored = Point & { readonly points: number };

/** He dug his way to here. */
export const Dug = defineEvent<Point & { readonly way: Point }>('dug');
/** He reached for something that he has run out of. */
export const RanOut = defineEvent<Point & { readonly kind: string }>('ranOut');
/** He fired the water gun from here. */
export const Squirted = defineEvent<Point>('squirted');
/** Water came to its end here. */
export const Splashed = defineEvent<Point>('splashed');
/** He used a sonar charge here, and found so many things. */
export const Pinged = defineEvent<Point & { readonly found: number }>('pinged');
/** He dropped a bribe here. */
export const Dropped = defineEvent<Point>('dropped');

/** Loot was found, or has just turned up. */
export const Appeared = defineEvent<Point & { readonly kind: LootKind }>('appeared');
/** He picked up loot. */
export const Collected = defineEvent<Scored & { readonly kind: LootKind }>('collected');

/** A boulder lost the last dirt under it. */
export const Loosened = defineEvent<Point>('loosened');
/** A boulder began to fall. */
export const Toppled = defineEvent<Point>('toppled');
/** A boulder broke up. */
export const Crashed = defineEvent<Point>('crashed');

/** A protester here shouted at him. */
export const Shouted = defineEvent<Point>('shouted');
/** A hardcore protester here picked up the signal of his cell phone. */
export const Traced = defineEvent<Point>('traced');
/** A protester took a hit that did not finish it. */
export const Stunned = defineEvent<Point>('stunned');
/** A protester has had enough. */
export const Defeated = defineEvent<Scored>('defeated');
/** A protester took a bribe. */
export const Bribed = defineEvent<Scored>('bribed');

/** He lost a life here, and so many are left. */
export const Died = defineEvent<Point & { readonly harm: Harm; readonly lives: number }>('died');
/** One of two diggers came back here after being down. */
export const Returned = defineEvent<Point>('returned');
/** He collected the last barrel of a level. */
export const Cleared = defineEvent<{ readonly level: number }>('cleared');
