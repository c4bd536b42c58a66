import type { ReadonlyWorld } from '@tickloom/core';
import type { Point } from '@tickloom/grid';
import { bearing } from '@tickloom/player';
import { Career, type Harm, type LootKind } from '../components.ts';
import { TICKS_PER_SECOND } from '../settings.ts';
import { stats } from '../stats.ts';
import { ageOfField, diggerMiddle, middleOf } from './places.ts';

const BANNER_TICKS = 2 * TICKS_PER_SECOND;

export const LOOT_NAMES: Readonly<Record<LootKind, string>> = {
  barrel: 'Oil',
  gold: 'Gold',
  sonar: 'Sonar kit',
  water: 'Water',
};

const FATES: Readonly<Record<Harm, string>> = { shouts: 'Shouted down', boulder: 'Flattened', givingUp: 'Gave up' };

export function deathNotice(harm: Harm, lives: number): string {
  return `${FATES[harm]}! ${lives} ${lives === 1 ? 'life' : 'lives'} left`;
}

/** A new field comes without a pause, so its first moments say why. */
export function banner(world: ReadonlyWorld): string | undefined {
  const { outcome, level, lives } = world.resource(Career);
  if (outcome === 'none' || world.status !== 'playing' || ageOfField(world) >= BANNER_TICKS) return undefined;
  return outcome === 'cleared' ? `Gusher! On to level ${level}` : deathNotice(outcome, lives);
}

/** Where a body is from him, such as "3 left and 8 down". */
export function bearingOf(world: ReadonlyWorld, body: Point): string {
  return bearing(diggerMiddle(world), middleOf(body));
}

export function describe(world: ReadonlyWorld): string {
  const { level, oil, lives, health, water } = stats(world);
  return `Level ${level}. Barrels to find: ${oil}. Lives: ${lives}. Health: ${health}%. Water: ${water}.`;
}
