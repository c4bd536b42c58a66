import { defineSystem, Health } from '@tickloom/core';
import { Named, Player, Wolf } from '../components.ts';
import { Happened, type Outcome } from '../events.ts';

const DEATHS: Partial<Record<Outcome, string>> = {
  bitten: 'fell to a wolf',
  fended: 'fell to a wolf',
  poisoned: 'choked in a toxic cloud',
  bled: 'tried one cut too many',
};

/** At 0 life the player still stands. Only a wolf's defeat wins, so an imported world without wolves stays open. */
export const judge = defineSystem('judge', (world) => {
  const player = world.only(Player);
  const happenings = world.events(Happened);
  const name = (): string => world.get(player, Named).name.trim() || 'You';
  if (world.get(player, Health).current < 0) {
    const death = happenings.flatMap(({ outcome }) => DEATHS[outcome] ?? []).at(-1) ?? 'had no life left';
    world.end('lost', `${name()} ${death}.`);
  } else if (world.query(Wolf).length === 0) {
    const isLastWolf = happenings.some(({ outcome, kind }) => outcome === 'defeated' && kind === 'wolf');
    if (isLastWolf) world.end('won', `${name()} defeated the last wolf.`);
  }
});
