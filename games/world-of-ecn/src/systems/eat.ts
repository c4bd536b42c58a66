import { defineSystem, Lifetime } from '@tickloom/core';
import { Bag, nextInBag } from '../bag.ts';
import { Dose, Player } from '../components.ts';
import { input } from '../input.ts';
import { report } from '../journal.ts';
import { ROUND_TICKS } from '../settings.ts';

/** Starts a dose of spinach, and tells of those that `lifetimes` is about to end. */
export const eat = defineSystem('eat', (world) => {
  const player = world.only(Player);
  for (const dose of world.query(Dose)) {
    if (world.get(dose, Lifetime).ticks > 1) continue;
    report(world, 'faded', player, { kind: 'spinach', amount: world.get(dose, Dose).bonus });
  }
  if (!world.input(input).has('eat')) return;
  const spinach = nextInBag(world, 'spinach');
  if (!spinach) return report(world, 'lacks', player, { kind: 'spinach' });

  Bag.spinach.take(world, player);
  world.spawn(Dose.with({ bonus: spinach.power }), Lifetime.with({ ticks: spinach.life * ROUND_TICKS }));
  report(world, 'ate', player, { kind: 'spinach', amount: spinach.power });
});
