import { Direction, type Entity, type ReadonlyWorld, tileOf } from '@tickloom/core';
import { distance, wayOf } from '@tickloom/grid';
import { bearing } from '@tickloom/player';
import { Player, Wolf } from '../components.ts';
import type { Happening, Outcome } from '../events.ts';
import { KINDS, type Kind } from '../kinds.ts';
import { stats } from '../stats.ts';

const SENTENCES: Readonly<Record<Outcome, (name: string, amount: number) => string>> = {
  took: (name) => `You pick up the ${name}.`,
  nothingAhead: () => 'There is nothing ahead to pick up.',
  notLoot: (name) => `The ${name} cannot be picked up.`,
  otherClass: (name) => `Your class cannot use the ${name}.`,
  hit: (name, amount) => `You hit the ${name} for ${amount}.`,
  parried: (name, amount) => `The ${name} parries, and loses ${amount}.`,
  missed: (name) => `You miss the ${name}.`,
  wasted: (name) => `Your ${name} finds no target.`,
  unarmed: (name) => `With no ${name}, you must stand next to your foe.`,
  broke: (name) => `Your ${name} breaks.`,
  defeated: (name) => `You defeat the ${name}.`,
  drank: (_, amount) => `You drink, and gain ${amount} life.`,
  unhurt: () => 'You are at full life, and keep the potion.',
  ate: (_, amount) => `You eat spinach: +${amount} damage.`,
  faded: (_, amount) => `Spinach wears off: −${amount} damage.`,
  lacks: (name) => `You have no ${name}.`,
  bitten: (_, amount) => `A wolf bites you for ${amount}.`,
  fended: (_, amount) => `You parry a wolf, and lose ${amount}.`,
  dodged: () => 'A wolf snaps at you and misses.',
  poisoned: (_, amount) => `A toxic cloud burns you for ${amount}.`,
  bled: (_, amount) => `You cut yourself for ${amount}.`,
};

/** A happening as the log and screen readers tell it. */
export function sentenceOf({ outcome, kind, amount }: Happening): string {
  return SENTENCES[outcome](KINDS[kind].english, amount);
}

/** A kind's French name, with the English beside it. */
export function nameOf(kind: Kind): string {
  const { french, english } = KINDS[kind];
  return french.toLowerCase() === english ? french : `${french} (${english})`;
}

/** Where the player is, and where the nearest wolf is from him. */
export function describe(world: ReadonlyWorld): string {
  const player = world.only(Player);
  const here = tileOf(world, player);
  const { life, wolves } = stats(world);
  const state = `You are at ${here.x}, ${here.y}, facing ${wayOf(world.get(player, Direction))}, with ${life} life.`;
  const gapTo = (wolf: Entity): number => distance(tileOf(world, wolf), here);
  const nearest = [...world.query(Wolf)].sort((a, b) => gapTo(a) - gapTo(b)).at(0);
  if (nearest === undefined) return `${state} No wolf is left.`;
  return `${state} Wolves left: ${wolves}. The nearest is ${bearing(here, tileOf(world, nearest))}.`;
}
