import {
  Collider,
  Direction,
  defineComponent,
  defineResource,
  Health,
  Intent,
  PlayerControlled,
  Walker,
} from '@tickloom/core';
import { PLAYER_HEALTH } from './settings.ts';

/** A preacher, and how many he has converted. In a game of several, one who has passed out has no `Position`. */
export const Player = defineComponent(
  'Player',
  { converts: 0 },
  {
    requires: [
      PlayerControlled,
      Health.with({ current: PLAYER_HEALTH, max: PLAYER_HEALTH }),
      Direction,
      Intent,
      Collider,
    ],
  },
);

/** A citizen who has not been converted yet. */
export const Flatulan = defineComponent('Flatulan', {}, { requires: [Walker, Collider] });

/** The preacher who acts next. No one has it while the Flatulans move. */
export const ToAct = defineComponent('ToAct');

/** The turns that have begun. In one, each preacher acts once. */
export const Tally = defineResource('Tally', { turns: 0 });
