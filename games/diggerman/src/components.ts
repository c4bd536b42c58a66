import {
  defineComponent,
  defineGoods,
  defineResource,
  field,
  Health,
  Inventory,
  Leg,
  PlayerControlled,
  type ValueOf,
  Walker,
} from '@tickloom/core';
import { COMEBACK_TICKS, LIVES, SONAR_KIT_TICKS, SQUIRT_MOVES } from './settings.ts';

const HARMS = ['shouts', 'boulder', 'givingUp'] as const;

/** What can cost DiggerMan a life. */
export type Harm = (typeof HARMS)[number];

/** DiggerMan himself, or either of two. */
export const Digger = defineComponent(
  'Digger',
  { lastHarm: field.enum(HARMS) },
  { requires: [PlayerControlled, Health, Inventory] },
);

/** One of two diggers who has lost a life. He lies where he fell, beyond harm, until he comes back at the top. */
export const Downed = defineComponent('Downed', { wait: field.timer(COMEBACK_TICKS) });

/** Someone who wants the digging stopped. */
export const Protester = defineComponent(
  'Protester',
  {
    kind: field.enum(['regular', 'hardcore']),
    /** What it did in its latest acting tick, or what has held it up since. */
    doing: field.enum(['wandering', 'shouting', 'tracking', 'chasing', 'leaving', 'reeling', 'staring']),
    /** Ticks until it acts again. */
    wait: field.timer(),
    /** Acting ticks until it may shout again. */
    shoutWait: field.number('i32'),
  },
  { requires: [Walker, Leg] },
);

/** Regular, or hardcore. */
export type ProtesterKind = ValueOf<typeof Protester.fields.kind>;

/** What a protester can be doing. */
export type Activity = ValueOf<typeof Protester.fields.doing>;

/** A protester on its way home as a `PathFollower`, beyond harm and harmless. */
export const Leaving = defineComponent('Leaving');

/** Its cells are `TILES.rock` in the map, so that paths, sight and collision all reckon with it. */
export const Boulder = defineComponent('Boulder', {
  state: field.enum(['stable', 'loose', 'falling']),
  /** Ticks until a loose one falls. */
  wait: field.timer(),
});

/** Water in flight. */
export const Squirt = defineComponent('Squirt', { movesLeft: field.number('i32', SQUIRT_MOVES) });

/** Something for DiggerMan to pick up. */
export const Loot = defineComponent('Loot', { kind: field.enum(['barrel', 'gold', 'sonar', 'water']) });

/** What there is to pick up. */
export type LootKind = ValueOf<typeof Loot.fields.kind>;

/** Loot that he has not found yet. */
export const Hidden = defineComponent('Hidden');

/** Gold that he has dropped for a protester. */
export const Bribe = defineComponent('Bribe');

/** All that carries over from one field to the next. */
export const Career = defineResource('Career', {
  level: 0,
  lives: LIVES,
  score: 0,
  /** How the last field ended. */
  outcome: field.enum(['none', 'cleared', ...HARMS]),
});

/** The clocks of the present field. */
export const Schedule = defineResource('Schedule', {
  /** The tick in which it was made. */
  start: 0,
  nextProtester: field.timer(),
  nextSonarKit: field.timer(SONAR_KIT_TICKS),
});

/** Squirts in his `Inventory`. */
export const Water = defineGoods('water');
/** Nuggets in his `Inventory`. */
export const Gold = defineGoods('gold');
/** Sonar charges in his `Inventory`. */
export const Sonar = defineGoods('sonar');
