import { bodyAhead, cellAhead, defineSystem, type Entity, Health, tileOf, type World } from '@tickloom/core';
import { Bag, nextInBag, spinachBonus } from '../bag.ts';
import { strike } from '../blow.ts';
import { Creature, Fighter, Player } from '../components.ts';
import { Attacked } from '../events.ts';
import { input } from '../input.ts';
import { report } from '../journal.ts';
import { WEAPON_OF } from '../kinds.ts';
import { ATTACK_TICKS, SWORD_WEAR } from '../settings.ts';

/** Hand to hand if a creature is directly ahead, and otherwise with the class's weapon, even at nothing. */
export const attack = defineSystem('attack', (world) => {
  const player = world.only(Player);
  const hero = world.get(player, Player);
  if (hero.attackWait > 0 || !world.input(input).has('attack')) return;
  hero.attackWait = ATTACK_TICKS;

  const adjacent = bodyAhead(world, player, { among: [Creature] });
  if (adjacent === undefined) return attackAtRange(world, player);
  world.emit(Attacked, { from: tileOf(world, player), to: tileOf(world, adjacent) });
  wound(world, adjacent, world.get(player, Fighter).damage);
});

function attackAtRange(world: World, player: Entity): void {
  const weapon = WEAPON_OF[world.get(player, Player).class];
  const figures = nextInBag(world, weapon);
  if (!figures) {
    report(world, 'unarmed', player, { kind: weapon });
    return;
  }
  const { reach } = world.get(player, Fighter);
  const target = bodyAhead(world, player, { reach, among: [Creature] });
  const to = target === undefined ? cellAhead(world, player, reach) : tileOf(world, target);
  world.emit(Attacked, { from: tileOf(world, player), to, weapon });
  if (target === undefined) report(world, 'wasted', player, { kind: weapon });
  else wound(world, target, figures.power);

  if (weapon === 'arrow') Bag.arrow.take(world, player);
  else wearSword(world, player, figures.life - SWORD_WEAR);
}

function wearSword(world: World, player: Entity, life: number): void {
  Bag.sword.update(world, player, { life });
  if (life > 0) return;
  Bag.sword.take(world, player);
  report(world, 'broke', player, { kind: 'sword' });
}

function wound(world: World, creature: Entity, damage: number): void {
  const { result, amount } = strike(world, world.only(Player), creature, damage + spinachBonus(world));
  report(world, result, creature, { amount });
  if (world.get(creature, Health).current > 0) return;
  report(world, 'defeated', creature);
  world.despawn(creature);
}
