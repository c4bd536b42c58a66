import { Direction, type ReadonlyWorld, tileOf } from '@tickloom/core';
import { wayOf } from '@tickloom/grid';
import type { PanelSection } from '@tickloom/player';
import { Bag, nextInBag, spinachBonus } from '../bag.ts';
import { Fighter, Named, Player } from '../components.ts';
import { Journal } from '../journal.ts';
import { canUse, FREE_MARKER, KIND_NAMES, KINDS, LOOT_KINDS, WEAPON_OF } from '../kinds.ts';
import { stats } from '../stats.ts';
import { spriteOf } from './art/index.ts';
import { icon, lifeOf, spinachTime, swordWear } from './hud.ts';
import { nameOf, sentenceOf } from './words.ts';

export function panel(world: ReadonlyWorld): PanelSection[] {
  return [hero(world), bag(world), log(world), legend(world)];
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
