import {
  Collider,
  Direction,
  Health,
  Intent,
  LightSource,
  Lit,
  type Part,
  Position,
  Speed,
  Walker,
  type World,
} from '@tickloom/core';
import type { Point } from '@tickloom/grid';
import { Firefly, Keeper, Moth } from './components.ts';
import { HEARTS, REACH, SPEED } from './settings.ts';

/** Wanders off in a new direction every 40 ticks. */
export const WANDERING: Part = Walker.with({ period: 40 });

export function spawnKeeper(world: World, place: Point): void {
  const health = Health.with({ current: HEARTS, max: HEARTS });
  world.spawn(Keeper, health, LightSource.with({ reach: REACH.lantern }), ...body(place));
}

export function spawnFirefly(world: World, place: Point): void {
  const glow = LightSource.with({ reach: REACH.firefly, strength: 0.7 });
  world.spawn(Firefly, glow, WANDERING, Speed.with({ value: SPEED.firefly }), ...body(place));
}

export function spawnMoth(world: World, place: Point): void {
  world.spawn(Moth, Lit, WANDERING, Speed, ...body(place));
}

function body(place: Point): Part[] {
  return [Position.with(place), Direction, Intent, Collider.with({ radius: 0.3 })];
}
