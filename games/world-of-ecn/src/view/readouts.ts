import { Direction, Lifetime, type ReadonlyWorld, tileOf } from '@tickloom/core';
import { wayOf } from '@tickloom/grid';
import type { PanelSection, Readout } from '@tickloom/player';
import { spriteImages } from '@tickloom/renderer';
import { Bag, nextInBag, spinachBonus } from '../bag.ts';
import { Dose, Fighter, Named, Player } from '../components.ts';
import { Journal } from '../journal.ts';
import { canUse, FREE_MARKER, KIND_NAMES, KINDS, LOOT_KINDS, WEAPON_OF } from '../kinds.ts';
import { FULL_LIFE, LOOT, SWORD_WEAR, TICKS_PER_SECOND } from '../settings.ts';
import { stats, type Tally } from '../stats.ts';
import { art, spriteOf } from './art/index.ts';
import { nameOf, sentenceOf } from './words.ts';

const LOW_LIFE = 30;
const icon = spriteImages(art);

export function hud(tally: Tally, { world }: { readonly world: ReadonlyWorld }): Readout[] {
  const isArcher = world.get(world.only(Player), Player).class === 'archer';
  return [
    lifeOf(tally),
    isArcher
      ? { label: 'Arrows', value: tally.arrows, icon: icon('arrow') }
      : { label: 'Swords', value: tally.swords, icon: icon('sword'), meter: swordWear(world).meter },
    { label: 'Potions', value: tally.potions, icon: icon('potion') },
    { label: 'Spinach', value: tally.spinach, icon: icon('spinach'), meter: spinachTime(world).meter },
    { label: 'Wolves', value: tally.wolves, icon: icon('wolf') },
  ];
}

export function panel(world: ReadonlyWorld): PanelSection[] {
  return [hero(world), bag(world), log(world), legend(world)];
}

function lifeOf({ life }: Tally): Readout {
  const meter = Math.min(1, Math.max(0, life / FULL_LIFE));
  return { label: 'Life', value: life, icon: icon('heart'), meter, alert: life <= LOW_LIFE };
}

function hero(world: ReadonlyWorld): PanelSection {
  const player = world.only(Player);
  const playerClass = world.get(player, Player).class;
  const { x, y } = tileOf(world, player);
  const bonus = spinachBonus(world);
  const weapon = nextInBag(world, WEAPON_OF[playerClass]);
  const melee = `${world.get(player, Fighter).damage + bonus} close`;
  const title = [world.get(player, Named).name.trim(), playerClass === 'archer' ? 'Archer' : 'Guerrier'];
  return {
    title: title.filter(Boolean).join(', '),
    rows: [
      lifeOf(stats(world)),
      { label: 'Position', value: `${x}, ${y}` },
      { label: 'Facing', value: wayOf(world.get(player, Direction)) },
      { label: 'Damage', value: weapon ? `${melee}, ${weapon.power + bonus} ranged` : melee },
      spinachTime(world),
    ],
  };
}

function bag(world: ReadonlyWorld): PanelSection {
  const player = world.only(Player);
  const playerClass = world.get(player, Player).class;
  const goods = LOOT_KINDS.filter((kind) => canUse(playerClass, kind)).map((kind) => ({
    label: nameOf(kind),
    value: Bag[kind].count(world, player),
    icon: icon(kind),
  }));
  return { title: 'Bag', rows: playerClass === 'guerrier' ? [...goods, swordWear(world)] : goods };
}

function swordWear(world: ReadonlyWorld): Readout {
  const label = 'Sword wear';
  const life = nextInBag(world, 'sword')?.life;
  if (life === undefined) return { label, value: 'no sword' };
  return { label, value: `${life} left`, meter: Math.min(1, life / LOOT.sword.life), alert: life <= 3 * SWORD_WEAR };
}

/** The time is that until the bonus next drops. */
function spinachTime(world: ReadonlyWorld): Readout {
  const label = 'Spinach time';
  const ticks = Array.from(world.query(Dose), (dose) => world.get(dose, Lifetime).ticks);
  if (ticks.length === 0) return { label, value: 'none' };
  const seconds = Math.min(...ticks) / TICKS_PER_SECOND;
  return { label, value: `+${spinachBonus(world)} for ${Math.ceil(seconds)} s`, meter: seconds / LOOT.spinach.life };
}

function log(world: ReadonlyWorld): PanelSection {
  const rows = world
    .resource(Journal)
    .entries.map((entry) => ({ label: `${sentenceOf(entry)}${entry.times > 1 ? ` (×${entry.times})` : ''}` }));
  return { title: 'Log', rows: rows.length > 0 ? rows : [{ label: 'Nothing has happened yet.' }] };
}

function legend(world: ReadonlyWorld): PanelSection {
  const kinds = KIND_NAMES.map((kind) => ({
    label: nameOf(kind),
    value: KINDS[kind].marker,
    icon: icon(spriteOf(kind, world)),
  }));
  return {
    title: 'Legend and markers',
    rows: [...kinds, { label: 'Free', value: FREE_MARKER, icon: icon('sight') }].sort((a, b) => a.value - b.value),
  };
}
