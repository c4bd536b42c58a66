import type { ReadonlyWorld } from '@tickloom/core';
import type { Readout } from '@tickloom/player';
import { count } from '../belongings.ts';
import { Hero, Quest, WEAPONS } from '../components.ts';
import { HEARTS } from '../settings.ts';
import type { Words } from '../words/english.ts';
import { pictureOf } from './pictures.ts';

export function hudOf(
  { hearts, coins }: { hearts: number; coins: number },
  world: ReadonlyWorld,
  words: Words,
): Readout[] {
  const { weapon } = world.get(world.only(Hero), Hero);
  return [
    { label: words.hud.hearts, value: hearts, icon: pictureOf('heart'), meter: hearts / HEARTS, alert: hearts <= 2 },
    { label: words.hud.coins, value: coins, icon: pictureOf('coin') },
    { label: words.hud.weapon, value: words.names[weapon], icon: weapon === 'fists' ? undefined : pictureOf(weapon) },
    { label: words.hud.quest, value: words.quest[nextStep(world)] },
  ];
}

/** What a player who is lost should do now. */
export function nextStep(world: ReadonlyWorld): keyof Words['quest'] {
  const stage = Quest.current(world);
  if (stage !== 'findKing' || world.get(world.only(Hero), Hero).weapon !== 'fists') return stage;
  return WEAPONS.some((weapon) => count(world, weapon) > 0) ? 'equip' : 'buySword';
}
