import { LightSource, Position } from '@tickloom/core';
import { Grid } from '@tickloom/grid';
import { demoGame } from './game.fixture.ts';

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

/** A maze with a tunnel through its edges. */
export const maze = demoGame({
  map: { wrap: true },
  uses: [Position, LightSource],
  setup: ({ map }) => map.reset(plan.width, plan.height, plan.tiles),
});
