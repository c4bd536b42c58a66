import {
  Collider,
  Direction,
  defineComponent,
  defineGoods,
  defineResource,
  defineStates,
  field,
  Health,
  Intent,
  Inventory,
  PlayerControlled,
  Traveller,
} from '@tickloom/core';
import { WAYS } from '@tickloom/grid';
import { DURATION, HEARTS } from './settings.ts';

export const WEAPONS = ['sword', 'ember'] as const;
export const MONSTER_KINDS = ['slime', 'bat', 'king'] as const;
/** The topics that something on a map can open. */
export const TALKERS = ['maud', 'odo', 'pip', 'cat', 'sign', 'cottage', 'gate', 'chest', 'belfry'] as const;

const CREATURE = [Collider, Intent, Direction.with(WAYS.down)];

/** While `safe` runs, bites do no harm. */
export const Hero = defineComponent(
  'Hero',
  { weapon: field.enum(['fists', ...WEAPONS]), step: field.timer(), swing: field.timer(), safe: field.timer() },
  { requires: [...CREATURE, PlayerControlled, Traveller, Inventory, Health.with({ current: HEARTS, max: HEARTS })] },
);

/** `wait` runs until its next step, or its bite if it is winding up. `reeling` runs for a moment after it is hit. */
export const Monster = defineComponent(
  'Monster',
  { kind: field.enum(MONSTER_KINDS), wait: field.timer(), isWindingUp: false, reeling: field.timer() },
  { requires: CREATURE },
);

/** Opens its topic when the hero faces it and acts. */
export const Talker = defineComponent('Talker', { topic: field.enum(TALKERS) }, { requires: [Collider] });
export const Chest = defineComponent(
  'Chest',
  { coins: 0, potions: 0, isOpen: false },
  { requires: [Talker.with({ topic: 'chest' })] },
);
export const Loot = defineComponent('Loot', { kind: field.enum(['coin', 'bell']), amount: 1 });

/** How far the story has come. */
export const Quest = defineStates('Quest', ['findMaud', 'findKing', 'fightKing', 'hangBell', 'ringing']);

/** Only a system of the last state uses it, so it counts only then. */
export const Peal = defineResource('Peal', { left: field.timer(DURATION.peal) });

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
