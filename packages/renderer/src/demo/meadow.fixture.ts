import {
  anyFreeCell,
  collision,
  Direction,
  defineComponent,
  defineEvent,
  defineGame,
  defineSystem,
  type GameDefinition,
  Health,
  Intent,
  LightSource,
  movement,
  Position,
  randomWalk,
  tileOf,
  Walker,
} from '@tickloom/core';
import type { Point } from '@tickloom/grid';
import { bakeAtlas, type Stage, spriteLayer, tileLayer } from '../index.ts';
import { art } from './art.fixture.ts';

export const Knight = defineComponent('Knight', {});
export const Slime = defineComponent('Slime', {});
export const Found = defineEvent<Point>('Found');
/** Ticks that a step takes. */
export const STRIDE = 8;
export const WALL = 1;

/** Has the knight find something every two seconds. */
export const forage = defineSystem('forage', (world) => {
  if (world.tick % 40 === 5) world.emit(Found, tileOf(world, world.only(Knight)));
});

/** A knight and some slimes, who wander among pillars. */
export function meadow({ width = 21, height = 12, slimes = 6 } = {}, rules: Partial<GameDefinition> = {}) {
  return defineGame({
    ...{ id: 'meadow', version: 1, clock: 20, input: {}, stats: () => ({}), text: () => '', ...rules },
    uses: [Knight, Slime, Health, LightSource],
    capacity: () => slimes + 1,
    systems: [randomWalk({ walk: anyFreeCell() }), collision(), movement(), ...(rules.systems ?? [])],
    setup(world) {
      const { map, dice } = world;
      map.reset(width, height);
      for (const { x, y } of map.places()) if (x % 5 === 2 && y % 5 > 2) map.set(x, y, WALL);
      const walker = () => [Direction, Intent, Walker.with({ period: STRIDE, wait: dice.integer(0, STRIDE - 1) })];
      world.spawn(Knight, LightSource, Position.with({ x: width >> 1, y: 5 }), ...walker());
      for (const place of dice.shuffled(map.places()).slice(0, slimes)) {
        world.spawn(Slime, Health.with({ current: dice.integer(1, 9), max: 9 }), Position.with(place), ...walker());
      }
    },
  });
}

export function drawGround(stage: Stage) {
  const atlas = stage.own(bakeAtlas(art));
  stage.add(tileLayer({ texture: (tile) => atlas.texture(tile === WALL ? 'wall' : 'grass') }));
  return atlas;
}

export function drawMeadow(stage: Stage, glide = STRIDE) {
  const atlas = drawGround(stage);
  stage.add(
    spriteLayer({
      query: [Direction],
      glide,
      look(look, entity, { world }) {
        look.texture = atlas.texture(world.has(entity, Knight) ? 'knight' : 'slime');
      },
    }),
  );
}
