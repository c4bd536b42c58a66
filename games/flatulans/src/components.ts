import { defineComponent, defineResource } from '@tickloom/core';

/** A preacher. In a game of several, one who has passed out has no `Position`. */
export const Player = defineComponent('Player', {});

/** A citizen who has not been converted yet. */
export const Flatulan = defineComponent('Flatulan', {});

/** In a game of several: whose a preacher is, counted from 0, and how many he has converted. */
export const Seat = defineComponent('Seat', { player: 0, converts: 0 });

/** In a game of several: the preacher who acts next. */
export const ToAct = defineComponent('ToAct', {});

/** The turns that have begun. In one, each preacher acts once. */
export const Tally = defineResource('Tally', { turns: 0 });
