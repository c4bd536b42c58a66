import { Direction, Intent, intendStep, movement, Position, randomWalk, tileOf, Walker } from '@tickloom/core';
import { FOUR_WAYS, Grid } from '@tickloom/grid';
import { bakeAtlas, type Stage, spriteLayer } from '../index.ts';
import { art } from './art.fixture.ts';
import { demoGame } from './game.fixture.ts';

const GHOSTS = ['ghost', 'redGhost', 'pinkGhost', 'goldGhost'] as const;
const STRIDE = 4;
const plan = Grid.fromText([
  '#######################',
  '#..........#..........#',
  '#.###.####.#.####.###.#',
  '#.###.............###.#',
  '#.....#.#######.#.....#',
  '#####.#....#....#.#####',
  '......####.#.####......',
  '#####.#.........#.#####',
  '#.......#######.......#',
  '#.##.##.#######.##.##.#',
  '#.#..#.....#.....#..#.#',
  '#......###...###......#',
  '#######################',
]);

/** Ghosts that roam a maze with a tunnel through its edges. */
export const maze = demoGame({
  map: { wrap: true },
  systems: [
    randomWalk({
      walk: {
        decide(world, ghost) {
          const { x, y } = tileOf(world, ghost);
          const heading = world.get(ghost, Direction);
          const open = FOUR_WAYS.filter((way) => world.map.isOpen(x + way.x, y + way.y));
          const onward = open.filter((way) => way.x !== -heading.x || way.y !== -heading.y);
          intendStep(world, ghost, world.dice.pick(onward.length > 0 ? onward : open));
        },
      },
    }),
    movement(),
  ],
  setup(world) {
    world.map.reset(plan.width, plan.height, plan.tiles);
    for (const place of world.dice.shuffled(plan.places()).slice(0, GHOSTS.length)) {
      world.spawn(Position.with(place), Direction, Intent, Walker.with({ period: STRIDE }));
    }
  },
});

/** Adds the ghosts. */
export function drawGhosts(stage: Stage) {
  const atlas = stage.own(bakeAtlas(art));
  stage.add(
    spriteLayer({
      query: [Walker],
      glide: STRIDE,
      look(look, ghost, { world, time, tileSize }) {
        look.texture = atlas.texture(GHOSTS[ghost % GHOSTS.length], time * 6);
        look.scale = tileSize / look.texture.width;
        look.flipX = world.get(ghost, Direction).x < 0;
      },
    }),
  );
}
