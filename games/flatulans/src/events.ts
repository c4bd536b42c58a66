import { defineEvent } from '@tickloom/core';
import type { Point } from '@tickloom/grid';

/** The player tried to step, and got there or not. */
export const Stepped = defineEvent<Point & { readonly blocked: boolean }>('stepped');

/** The player preached here, to so many Flatulans. */
export const Preached = defineEvent<Point & { readonly listeners: number; readonly converts: number }>('preached');

/** A Flatulan here was converted. */
export const Converted = defineEvent<Point>('converted');

/** A Flatulan here gassed the player. */
export const Blasted = defineEvent<Point>('blasted');
