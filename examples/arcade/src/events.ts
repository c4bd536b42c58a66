import { defineEvent } from '@tickloom/core';
import type { Point } from '@tickloom/grid';

// Events last one tick. The view answers them with sounds and effects.

/** A firefly was caught here, which makes `caught` in all. */
export const Caught = defineEvent<Point & { readonly caught: number }>('caught');

/** A moth here saw the lantern. */
export const Lured = defineEvent<Point>('lured');

/** The keeper was bitten here. */
export const Bitten = defineEvent<Point>('bitten');
