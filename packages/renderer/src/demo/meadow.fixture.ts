import {
  anyWay,
  Collider,
  collision,
  Direction,
  defineComponent,
  defineEvent,
  defineSystem,
  followPath,
  Health,
  Intent,
  movement,
  Position,
  randomWalk,
  tileOf,
  Walker,
  type World,
} from '@tickloom/core';
import { manhattanDistance, type Point } from '@tickloom/grid';
import { bakeAtlas, type Stage, spriteLayer, tileLayer, variation } from '../index.ts';
import { art } from './art.fixture.ts';
import { demoGame } from './game.fixture.ts';

export const Knight = defineComponent('Knight', {});
export const Slime = defineComponent('Slime', {});
export const Coin = defineComponent('Coin', {});
export const Collected = defineEvent<Point>('Collected');

/** Ticks from one of the knight's steps to the next. */
export const STRIDE = 4;
/** Ticks that a slime's hop takes. */
export const HOP = 6;
export const WALL = 1;

function dropCoin(world: World, near: Point) {
  const places = world.map.places().filter((place) => manhattanDistance(place, near) < 14);
  world.spawn(Coin, Position.with(world.dice.pick(places)));
}

const seekCoins = defineSystem('seekCoins', (world) => {
  if (world.tick % STRIDE !== 0) return;
  const knight = world.only(Knight);
  const coin = world.only(Coin);
  const goal = tileOf(world, coin);
  if (manhattanDistance(tileOf(world, knight), goal) > 0) return followPath(world, knight, goal);
  world.despawn(coin);
  world.emit(Collected, goal);
  dropCoin(world, goal);
});

/** A knight who collects coins among ruins and wandering slimes. */
export function meadow({ width = 21, height = 12, slimes = 6 } = {}) {
  return demoGame({
    uses: [Knight, Slime, Coin, Health],
    capacity: () => slimes + 8,
    systems: [seekCoins, randomWalk({ walk: anyWay() }), collision({ blocks: () => false }), movement()],
    setup(world) {
      const { map, dice } = world;
      map.reset(width, height);
      map.fill(WALL);
      map.fill(0, { x: 1, y: 1, width: width - 2, height: height - 2 });
      for (let y = 3; y < height - 4; y += 4) {
        for (let x = 3; x < width - 4; x += 6) {
          map.fill(WALL, { x, y, width: dice.integer(1, 3), height: dice.integer(1, 2) });
        }
      }
      const open = map.places();
      const start = { x: width >> 1, y: 2 };
      dropCoin(world, start);
      world.spawn(Knight, Position.with(start), Direction, Intent);
      for (let count = 0; count < slimes; count++) {
        const pace = Walker.with({ period: 20, wait: dice.integer(0, 19) });
        const health = Health.with({ current: dice.integer(1, 9), max: 9 });
        world.spawn(Slime, Position.with(dice.pick(open)), Direction, Intent, Collider, pace, health);
      }
    },
  });
}

/** Adds the meadow's grass and walls. */
export function drawGround(stage: Stage) {
  const atlas = stage.own(bakeAtlas(art));
  stage.add(
    tileLayer({
      texture(tile, x, y, { map }) {
        if (tile === WALL) return atlas.texture(map.get(x, y + 1) === WALL ? 'wallTop' : 'wallFace');
        const grass = atlas.texture('grass', variation(x, y) * 3);
        if (map.get(x, y - 1) === WALL) return [grass, atlas.texture('shade')];
        return variation(x, y, 1) < 0.04 ? [grass, atlas.texture('flower')] : grass;
      },
    }),
  );
  return atlas;
}

/** Adds everyone in the meadow. */
export function drawCast(stage: Stage) {
  const atlas = stage.own(bakeAtlas(art));
  stage.add(
    spriteLayer({
      query: [Coin],
      look(look, _coin, { time }) {
        look.texture = atlas.texture('coin', time * 8);
      },
    }),
    spriteLayer({
      query: [Slime],
      glide: HOP,
      look(look, slime) {
        look.texture = atlas.texture(slime % 2 ? 'slime' : 'redSlime', Number(look.moving));
      },
    }),
    spriteLayer({
      query: [Knight],
      glide: STRIDE,
      look(look, knight, { world, time }) {
        look.texture = atlas.texture('knight', look.moving ? time * 8 : 0);
        look.flipX = world.get(knight, Direction).x < 0;
      },
    }),
  );
}

/** Adds the whole meadow. */
export function drawMeadow(stage: Stage) {
  drawGround(stage);
  drawCast(stage);
}
