import { Lifetime, type ReadonlyWorld } from '@tickloom/core';
import type { Readout } from '@tickloom/player';
import { spriteImages } from '@tickloom/renderer';
import { nextInBag, spinachBonus } from '../bag.ts';
import { Dose, Player } from '../components.ts';
import { FULL_LIFE, LOOT, ROUND_TICKS, SWORD_WEAR, TICKS_PER_SECOND } from '../settings.ts';
import type { Figures } from '../stats.ts';
import { art } from './art/index.ts';

const LOW_LIFE = 30;
export const icon = spriteImages(art);

export function hud(figures: Figures, { world }: { readonly world: ReadonlyWorld }): Readout[] {
  const isArcher = world.get(world.only(Player), Player).class === 'archer';
  return [
    lifeOf(figures),
    isArcher
      ? { label: 'Arrows', value: figures.arrows, icon: icon('arrow') }
      : { label: 'Swords', value: figures.swords, icon: icon('sword'), meter: swordWear(world).meter },
    { label: 'Potions', value: figures.potions, icon: icon('potion') },
    { label: 'Spinach', value: figures.spinach, icon: icon('spinach'), meter: spinachTime(world).meter },
    { label: 'Wolves', value: figures.wolves, icon: icon('wolf') },
  ];
}

export function lifeOf({ life }: Figures): Readout {
  const meter = Math.min(1, Math.max(0, life / FULL_LIFE));
  return { label: 'Life', value: life, icon: icon('heart'), meter, alert: life <= LOW_LIFE };
}

export function swordWear(world: ReadonlyWorld): Readout {
  const label = 'Sword wear';
  const life = nextInBag(world, 'sword')?.life;
  if (life === undefined) return { label, value: 'no sword' };
  return { label, value: `${life} left`, meter: Math.min(1, life / LOOT.sword.life), alert: life <= 3 * SWORD_WEAR };
}

/** The time is that until the bonus next drops. */
export function spinachTime(world: ReadonlyWorld): Readout {
  const label = 'Spinach time';
  const ticks = world.query(Dose).map((dose) => world.get(dose, Lifetime).ticks);
  if (ticks.length === 0) return { label, value: 'none' };
  const left = Math.min(...ticks);
  const value = `+${spinachBonus(world)} for ${Math.ceil(left / TICKS_PER_SECOND)} s`;
  return { label, value, meter: left / (LOOT.spinach.life * ROUND_TICKS) };
}
