import { Collider, defineComponent, field, Health, Inventory, PlayerControlled } from '@tickloom/core';
import { CLASS_NAMES, KIND_NAMES, LOOT_KINDS } from './kinds.ts';
import { CLOUD, FIGHTER, FULL_LIFE } from './settings.ts';

/** Whatever takes up a cell. */
export const Thing = defineComponent('Thing', { kind: field.enum(KIND_NAMES) }, { requires: [Collider] });

/** The hero, with the ticks until he may step and attack again. */
export const Player = defineComponent(
  'Player',
  { class: field.enum(CLASS_NAMES), stepWait: field.timer(), attackWait: field.timer() },
  { requires: [PlayerControlled, Inventory] },
);

/** One of several players who has died, and of what. He no longer takes up a cell. */
export const Fallen = defineComponent('Fallen', { cause: field.enum(['wolf', 'cloud', 'cut', 'unknown']), tick: 0 });

/** What the player is called, or a character of an imported save. It is a user's text. */
export const Named = defineComponent('Named', { name: field.json('') });

/** Combat figures: `reach` in cells, `hit` and `parry` in per cent, and how much of a blow a parry can `absorb`. */
export const Fighter = defineComponent('Fighter', FIGHTER, {
  requires: [Health.with({ current: FULL_LIFE, max: FULL_LIFE })],
});

/** A wanderer that the player can attack. */
export const Creature = defineComponent('Creature');

/** A creature that bites. */
export const Wolf = defineComponent('Wolf');

/** Deals `damage` over every 2 seconds that the player is within `range`. */
export const Cloud = defineComponent('Cloud', CLOUD);

/** Lies there to be picked up. `power` is damage, healing or bonus; `life` is durability, or rounds for spinach. */
export const Loot = defineComponent('Loot', { kind: field.enum(LOOT_KINDS), power: 0, life: 0 });

/** Eaten spinach, which adds to its eater's damage for its `Lifetime`. */
export const Dose = defineComponent('Dose', { bonus: 0, eater: field.entity() });
