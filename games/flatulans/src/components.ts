import { defineComponent, defineResource } from '@tickloom/core';

/** The preacher. */
export const Player = defineComponent('Player', {});

/** A citizen who has not been converted yet. */
export const Flatulan = defineComponent('Flatulan', {});

/** The turns that the player has taken. */
export const Tally = defineResource('Tally', { turns: 0 });
