import { defineSystem, type Entity, Lifetime, type World } from '@tickloom/core';
import { Bag, nextInBag } from '../bag.ts';
import { Dose } from '../components.ts';
import { report } from '../journal.ts';
import { playerIn, playersWho, Seat, seatOf } from '../party.ts';
import { ROUND_TICKS } from '../settings.ts';

/** Starts a dose of spinach, and tells of those that `lifetimes` is about to end. */
export const eat = defineSystem('eat', (world) => {
  world.each([Dose, Lifetime], ({ bonus }, { ticks }, dose) => {
    if (ticks <= 1) report(world, playerIn(world, seatOf(dose, world)), 'faded', { kind: 'spinach', amount: bonus });
  });
  for (const player of playersWho(world, 'eat')) eatSpinach(world, player);
});

function eatSpinach(world: World, player: Entity): void {
  const spinach = nextInBag(world, player, 'spinach');
  if (!spinach) {
    report(world, player, 'lacks', { kind: 'spinach' });
    return;
  }

  Bag.spinach.take(world, player);
  const dose = world.spawn(Dose.with({ bonus: spinach.power }), Lifetime.with({ ticks: spinach.life * ROUND_TICKS }));
  if (world.players > 1) world.add(dose, Seat.with({ player: seatOf(player, world) }));
  report(world, player, 'ate', { kind: 'spinach', amount: spinach.power });
}
