import { defineComponent, defineGoods, defineResource, field } from '@tickloom/core';

export const WEAPONS = ['sword', 'ember'] as const;
export const MONSTER_KINDS = ['slime', 'bat', 'king'] as const;
/** The topics that something on a map can open. */
export const TALKERS = ['maud', 'odo', 'pip', 'cat', 'sign', 'cottage', 'gate', 'chest', 'belfry'] as const;

export const Hero = defineComponent('Hero', {
  weapon: field.enum(['fists', ...WEAPONS]),
  step: field.timer(0),
  swing: field.timer(0),
  /** While it runs, bites do no harm. */
  safe: field.timer(0),
});

export const Monster = defineComponent('Monster', {
  kind: field.enum(MONSTER_KINDS),
  /** Until its next step, or its bite if it is winding up. */
  wait: field.timer(0),
  isWindingUp: false,
  /** Runs for a moment after it is hit. */
  reeling: field.timer(0),
});

/** Opens its topic when the hero faces it and acts. */
export const Talker = defineComponent('Talker', { topic: field.enum(TALKERS) });
export const Chest = defineComponent('Chest', { coins: 0, potions: 0, isOpen: false });
export const Loot = defineComponent('Loot', { kind: field.enum(['coin', 'bell']), amount: 1 });

export const Quest = defineResource('Quest', {
  stage: field.enum(['findMaud', 'findKing', 'fightKing', 'hangBell', 'ringing']),
  /** The tick in which the bell was hung. */
  hungAt: 0,
});

/** Listed under `carry`, so it goes from one run to the next. */
export const Legacy = defineResource('Legacy', { wins: 0 });

export const GOODS = {
  coin: defineGoods('coin'),
  potion: defineGoods('potion'),
  sword: defineGoods('sword'),
  ember: defineGoods('ember'),
  key: defineGoods('key'),
  bell: defineGoods('bell'),
};

export type GoodsName = keyof typeof GOODS;
