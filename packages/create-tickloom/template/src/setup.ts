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
import { distance, type Point } from '@tickloom/grid';
import { Firefly, Keeper, Moth } from './components.ts';
import { HEARTS, REACH, SPEED, settings } from './settings.ts';

export const GRASS = 0;
export const HEDGE = 1;

const WIDTH = 24;
const HEIGHT = 16;
const START: Point = { x: 10, y: 9 };

/** Wanders off in a new direction every 40 ticks. */
export const WANDERING: Part = Walker.with({ period: 40 });

export function setup(world: World): void {
  const { fireflies, moths } = world.settings(settings);
  plantGarden(world);
  spawnKeeper(world, START);
  const inTheDark = world.dice.shuffled(world.map.places().filter((place) => distance(place, START) > REACH.lantern));
  for (const place of inTheDark.splice(0, fireflies)) spawnFirefly(world, place);
  for (const place of inTheDark.splice(0, moths)) spawnMoth(world, place);
}

/** Hedges stand two tiles apart or more, so they never cut off any grass. */
function plantGarden({ map, dice }: World): void {
  map.reset(WIDTH, HEIGHT);
  map.fill(HEDGE);
  map.fill(GRASS, { x: 1, y: 1, width: WIDTH - 2, height: HEIGHT - 2 });
  for (let y = 3; y < HEIGHT - 3; y += 4) {
    for (let x = 3; x < WIDTH - 3; x += 4) {
      map.fill(HEDGE, { x, y, width: dice.integer(1, 2), height: dice.integer(1, 2) });
    }
  }
}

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
