import {
  centreOf,
  createDice,
  defineGame,
  defineInput,
  defineSystem,
  distancesTo,
  type Game,
  LightSource,
  light,
  Position,
  tileOf,
} from '@tickloom/core';
import { Grid, generateRooms, modulo, PLAN_TILES, type Point } from '@tickloom/grid';
import { bakeAtlas, type Layer, type Stage, spriteLayer, tileLayer, variation } from '../index.ts';

const TILES_PER_TICK = 0.07;
const FULL_TILT = 100;
const input = defineInput({ axes: { x: { min: -FULL_TILT, max: FULL_TILT }, y: { min: -FULL_TILT, max: FULL_TILT } } });

/** Where the first lantern is asked to go. Without a place, it wanders. */
export interface Lure {
  place?: Point;
}

/** Makes the lure the tile under the pointer, while that is over the stage. */
export function lureWithPointer(stage: Stage, lure: Lure): void {
  stage.canvas.onpointermove = stage.canvas.onpointerdown = ({ clientX, clientY }) => {
    const { x, y } = stage.toTile(clientX, clientY);
    lure.place = { x: Math.round(x), y: Math.round(y) };
  };
  stage.canvas.onpointerleave = () => {
    lure.place = undefined;
  };
}

/** A game in which a bot walks a lantern about a map, from each of the `starts`. */
export function lanternGame(map: Grid, starts: readonly Point[], lure: Lure = {}): Game {
  const floor = map.places();
  const walk = defineSystem('walk', (world) => {
    world.query(LightSource).forEach((lantern, player) => {
      const position = world.get(lantern, Position);
      const controls = world.input(input, player);
      position.x = modulo(position.x + 0.5 + (controls.axis('x') / FULL_TILT) * TILES_PER_TICK, map.width) - 0.5;
      position.y += (controls.axis('y') / FULL_TILT) * TILES_PER_TICK;
    });
  });
  return defineGame({
    id: 'lanterns',
    version: 1,
    clock: 60,
    input,
    map: { wrap: map.wrap, blocks: (tile) => map.blocks(tile) },
    systems: [walk, light()],
    players: () => starts.length,
    setup(world) {
      world.map.reset(map.width, map.height, map.tiles);
      for (const start of starts) world.spawn(Position.with(centreOf(world, start)), LightSource);
    },
    stats: () => ({}),
    text: () => '',
    bot({ dice, player }) {
      let whim = dice.pick(floor);
      return (world) => {
        const lantern = world.query(LightSource)[player];
        const tile = tileOf(world, lantern);
        const way = distancesTo(world, (player === 0 && lure.place) || whim).next(tile.x, tile.y);
        if (!way) whim = dice.pick(floor);
        const { x, y } = world.get(lantern, Position);
        const tilt = (gap: number) => Math.round(Math.min(Math.max(gap * 3, -1), 1) * FULL_TILT);
        return { axes: { x: tilt(tile.x + (way?.x ?? 0) - x), y: tilt(tile.y + (way?.y ?? 0) - y) } };
      };
    },
  });
}

const MAZE_QUARTER = [
  '##############',
  '#......#......',
  '#.####.#.###.#',
  '#.#XX#...#X#.#',
  '#.####.#.###.#',
  '#......#......',
  '###.#.####.###',
  'XX#.#......#XX',
  '###.###.##.###',
  '........#.....',
];

/** A maze that wraps by a tunnel. Tile 1 is a wall and tile 2 is solid rock. */
export function maze(): Grid {
  const top = MAZE_QUARTER.map((row) => row + [...row].reverse().join(''));
  const rows = [...top, ...top.slice(0, -1).reverse()];
  return Grid.fromText(rows, { legend: { '.': 0, '#': 1, X: 2 }, wrap: true });
}

export function house(width = 40, height = 26, rooms = 12): Grid {
  const dice = createDice(4);
  return generateRooms({ width, height, rooms, hallways: 3, obstacles: rooms * 2, random: () => dice.fraction() }).grid;
}

/** Draws 16 x 16 pixels from a rule. */
function pattern(character: (x: number, y: number) => string): string[] {
  return Array.from({ length: 16 }, (_, y) => Array.from({ length: 16 }, (_, x) => character(x, y)).join(''));
}

/** The floor and walls of a house or a maze. */
export function groundLayer(stage: Stage, kind: 'house' | 'maze'): Layer {
  const isRim = (x: number, y: number) => x % 15 === 0 || y % 15 === 0;
  const boards = (salt: number) =>
    pattern((x, y) =>
      y % 4 === 3 || x === Math.floor(variation(y >> 2, salt) * 24)
        ? 'g'
        : 'bB'[Math.round(variation(y >> 2, salt, 1))],
    );
  const atlas = stage.own(
    bakeAtlas({
      palette: {
        b: '#8a6644',
        B: '#7c5a3c',
        g: '#54392a',
        s: '#a8a39a',
        m: '#625e5c',
        c: '#c09050',
        n: '#171a30',
        w: '#3548c8',
        W: '#7d93ff',
        d: '#ffe2b0',
      },
      sprites: {
        boards: [0, 1, 2, 3].map(boards),
        bricks: pattern((x, y) => (y % 4 === 3 || (x + (y & 4)) % 8 === 0 ? 'm' : 's')),
        crate: pattern((x, y) => (isRim(x, y) || x === y || x + y === 15 ? 'g' : 'c')),
        lane: pattern((x, y) => (Math.abs(x - 7.5) + Math.abs(y - 7.5) < 2.5 ? 'd' : 'n')),
        block: pattern((x, y) => (isRim(x, y) ? 'n' : x === 1 || y === 1 ? 'W' : 'w')),
      },
    }),
  );
  return tileLayer({
    texture(tile, x, y, { map }) {
      if (kind === 'maze') return atlas.texture(tile === 0 ? 'lane' : 'block');
      if (tile === PLAN_TILES.obstacle) return atlas.texture('crate');
      return map.blocks(tile) ? atlas.texture('bricks') : atlas.texture('boards', variation(x, y) * 4);
    },
  });
}

export function lanternLayer(stage: Stage): Layer {
  const atlas = stage.own(
    bakeAtlas({
      palette: { i: '#3a2c28', y: '#ffcd45', w: '#fff8dc' },
      sprites: { lantern: ['..ii..', '.i..i.', 'iiiiii', 'iyyyyi', 'iywwyi', 'iywwyi', 'iyyyyi', 'iiiiii'] },
    }),
  );
  return spriteLayer({
    query: [LightSource],
    look(look) {
      look.texture = atlas.texture('lantern');
    },
  });
}
