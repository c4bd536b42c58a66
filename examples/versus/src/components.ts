import { defineComponent, defineResource, field } from '@tickloom/core';
import { DURATION } from './settings.ts';

// All that the rules remember is declared. Saves, replays and online play follow from that.

/** What lasts for the whole match. `seat` is its player, counted from 0. */
export const Penguin = defineComponent('Penguin', { seat: 0, wins: 0 });

/** What starts afresh in each round. A penguin cannot steer while `dash` or `daze` runs, nor dash while `rest` does. */
export const Condition = defineComponent('Condition', {
  dash: field.timer(),
  rest: field.timer(),
  daze: field.timer(),
  fed: field.timer(),
});

/** In tiles a tick. */
export const Velocity = defineComponent('Velocity', { x: 0, y: 0 });

/** It has fallen in. */
export const Swimming = defineComponent('Swimming', {});

export const Fish = defineComponent('Fish', {});

/** The ice at its position sinks when `fuse` runs out. */
export const Crack = defineComponent('Crack', { fuse: field.timer(DURATION.crack) });

/** `wait` is the rest of a countdown or a cheer. `thaw` and `fish` count down to the next crack and the next fish. */
export const Round = defineResource('Round', {
  phase: field.enum(['countdown', 'bout', 'cheer']),
  wait: field.timer(DURATION.countdown),
  thaw: field.timer(DURATION.countdown + DURATION.beforeThaw),
  fish: field.timer(DURATION.countdown + DURATION.betweenFish / 2),
});
