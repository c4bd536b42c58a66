import { type BlockingRule, defineComponent, defineResource } from '@tickloom/core';

/** The preacher. */
export const Player = defineComponent('Player', {});

/** A citizen who has not been converted yet. */
export const Flatulan = defineComponent('Flatulan', {});

export const Tally = defineResource('Tally', { turns: 0 });

export const onlyFlatulansMingle: BlockingRule = (world, _, other) => !world.has(other, Flatulan);
