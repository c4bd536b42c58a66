import { Position, type World } from '@tickloom/core';
import { distance, type Point } from '@tickloom/grid';
import { Firefly, Keeper, Moth } from './components.ts';
import { REACH, settings } from './settings.ts';
import { TILES } from './tiles.ts';

const WIDTH = 24;
const HEIGHT = 16;
const START: Point = { x: 10, y: 9 };

export function setup(world: World): void {
  const { fireflies, moths } = world.settings(settings);
  plantGarden(world);
  world.spawn(Keeper, Position.with(START));
  const inTheDark = world.dice.shuffled(world.map.places().filter((place) => distance(place, START) > REACH.lantern));
  for (const place of inTheDark.splice(0, fireflies)) world.spawn(Firefly, Position.with(place));
  for (const place of inTheDark.splice(0, moths)) world.spawn(Moth, Position.with(place));
}

/** Hedges stand two tiles apart or more, so they never cut off any grass. */
function plantGarden({ map, dice }: World): void {
  map.reset(WIDTH, HEIGHT);
  map.fill(TILES.hedge);
  map.fill(TILES.grass, { x: 1, y: 1, width: WIDTH - 2, height: HEIGHT - 2 });
  for (let y = 3; y < HEIGHT - 3; y += 4) {
    for (let x = 3; x < WIDTH - 3; x += 4) {
      map.fill(TILES.hedge, { x, y, width: dice.integer(1, 2), height: dice.integer(1, 2) });
    }
  }
}
