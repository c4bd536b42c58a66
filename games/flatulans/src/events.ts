import { defineEvent } from '@tickloom/core';
import type { Point } from '@tickloom/grid';

/** The player tried to step, and got there or not. */
export const Stepped = defineEvent<Point & { readonly blocked: boolean }>('stepped');

/** The player preached here, to so many Flatulans. */
export const Preached = defineEvent<Point & { readonly listeners: number; readonly converts: number }>('preached');

/** A Flatulan here was converted. */
export const Converted = defineEvent<Point>('converted');

/** A Flatulan here gassed a preacher. */
export const Blasted = defineEvent<Point>('blasted');

/** A preacher here was gassed by the Flatulans on these cells. */
export const Gassed = defineEvent<Point & { readonly player: number; readonly sources: readonly Point[] }>('gassed');

/** One of several preachers passed out here, and was carried from the city. */
export const Fainted = defineEvent<Point & { readonly player: number }>('fainted');
