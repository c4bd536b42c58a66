import { defineEvent, type Entity } from '@tickloom/core';
import type { Point } from '@tickloom/grid';

// Every place is in tiles.

/** The player put a foot down here. */
export const Stepped = defineEvent<Point & { readonly foot: 'left' | 'right'; readonly running: boolean }>('stepped');

/** The player ran out of stamina. */
export const Winded = defineEvent('winded');

/** The player picked up or laid a trap here. */
export const Handled = defineEvent<Point & { readonly laid: boolean }>('handled');

/** A zombie within the player's hearing dragged a foot here. */
export const Shuffled = defineEvent<Point & { readonly zombie: Entity }>('shuffled');

/** A zombie within twice the player's hearing walked into a wall here. */
export const Thudded = defineEvent<Point>('thudded');

/** A zombie here began to chase the player. */
export const Roused = defineEvent<Point & { readonly zombie: Entity }>('roused');

/** A trap went off here. */
export const Ignited = defineEvent<Point>('ignited');

/** The fire here crackled. */
export const Crackled = defineEvent<Point>('crackled');

/** The fire here went out. */
export const BurntOut = defineEvent<Point>('burntOut');

/** Fire killed a zombie here. */
export const Burned = defineEvent<Point>('burned');

/** Fire stunned the master here. */
export const Stunned = defineEvent<Point>('stunned');

/** The player died here. */
export const Died = defineEvent<Point & { readonly cause: 'zombie' | 'master' | 'fire' }>('died');

/** The player reached the exit, here. */
export const Escaped = defineEvent<Point>('escaped');
