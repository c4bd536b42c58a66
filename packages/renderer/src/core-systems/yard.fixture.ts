import {
  Collider,
  centreOf,
  Direction,
  defineResource,
  defineSystem,
  type Entity,
  type GameDefinition,
  Intent,
  occupancy,
  type Part,
  Position,
  Speed,
  type System,
  type World,
} from '@tickloom/core';
import { Grid, type Point } from '@tickloom/grid';
import { art } from '../demo/art.fixture.ts';
import { demoGame } from '../demo/game.fixture.ts';
import { Coin, Knight, Slime, WALL } from '../demo/meadow.fixture.ts';
import { dragged, pointer } from '../demo/pointer.fixture.ts';
import { bakeAtlas, type Layer, marksLayer, type Stage, spriteLayer, trackMotion } from '../index.ts';

/** Units of `Position` to a tile. */
export const TILE = 100;

const YARD = [
  '#####################',
  '#...................#',
  '#.....#.......###...#',
  '#.....#.............#',
  '#.....#.............#',
  '#.....###....#......#',
  '#............#......#',
  '#............#......#',
  '#..###.......####...#',
  '#........#..........#',
  '#........#..........#',
  '#####################',
];

/** A game on a walled yard that is played with the pointer, at 30 ticks a second. */
export function yard(rules: Partial<GameDefinition> & Pick<GameDefinition, 'setup'>) {
  const { width, height, tiles } = Grid.fromText(YARD);
  return demoGame({
    clock: 30,
    input: pointer,
    map: { unitsPerTile: TILE },
    ...rules,
    uses: [Knight, Slime, Coin, Direction, Collider, Speed, ...(rules.uses ?? [])],
    setup(world) {
      world.map.reset(width, height, tiles);
      rules.setup(world);
    },
  });
}

/** Spawns a body on a tile. The parts come last, so they can replace its `Collider`. */
export function spawnBody(world: World, tile: Point, ...parts: readonly Part[]): Entity {
  const body = world.spawn(Position.with(centreOf(world, tile)), Direction, Intent, Collider);
  world.add(body, ...parts);
  return body;
}

/** Spawns slimes on open tiles of their own. */
export function scatterSlimes(world: World, count: number, ...parts: readonly Part[]): Entity[] {
  const tiles = world.dice.shuffled(occupancy(world).freeCells()).slice(0, count);
  return tiles.map((tile) => spawnBody(world, tile, Slime, ...parts));
}

/** Runs a system only now and then. */
export function every(ticks: number, system: System): System {
  return defineSystem(system.name, (world) => world.tick % ticks === 0 && system.run(world), system);
}

const Brush = defineResource('Brush', { x: 0, y: 0, tile: WALL });

/** A drag that starts on grass draws walls, and one that starts on a wall erases them. It spares tiles with bodies. */
export const drawWalls = defineSystem(
  'drawWalls',
  (world) => {
    const place = dragged(world);
    if (!place) return;
    const { map } = world;
    const brush = world.resource(Brush);
    const to = { x: Math.round(place.x / TILE), y: Math.round(place.y / TILE) };
    if (world.input(pointer).has('press')) Object.assign(brush, to, { tile: map.isOpen(to.x, to.y) ? WALL : 0 });

    const bodies = world.query(Position).map((body) => world.get(body, Position));
    do {
      brush.x += Math.sign(to.x - brush.x);
      brush.y += Math.sign(to.y - brush.y);
      const isTaken = bodies.some(({ x, y }) => Math.abs(x / TILE - brush.x) < 1 && Math.abs(y / TILE - brush.y) < 1);
      if (map.contains(brush.x, brush.y) && !isTaken) map.set(brush.x, brush.y, brush.tile);
    } while (brush.x !== to.x || brush.y !== to.y);
  },
  { uses: [Brush] },
);

/** Draws the yard's coins, slimes and knight. `glide` is the ticks that a step takes. */
export function bodyLayer(stage: Stage, glide = 1): Layer {
  const atlas = stage.own(bakeAtlas(art));
  return spriteLayer({
    query: [Direction],
    glide,
    sortByY: true,
    look(look, body, { world, time }) {
      const name = world.has(body, Knight) ? 'knight' : world.has(body, Coin) ? 'coin' : 'slime';
      look.texture = atlas.texture(name, look.moving || name === 'coin' ? time * 6 : 0);
      look.flipX = world.get(body, Direction).x < 0;
    },
  });
}

const TRAIL_TICKS = 120;

/** Draws where the first slime has been. */
export function trailLayer(glide = 1): Layer {
  const motion = trackMotion({ query: [Slime], glide });
  let trail: Point[] = [];
  return {
    ...marksLayer((pen) => pen.path(trail, { colour: '#ffd75e', width: 0.1 })),
    reset: motion.reset,
    tick(world) {
      motion.tick(world);
      trail = [...trail.slice(-TRAIL_TICKS), { ...motion.place(world.query(Slime)[0], { world, blend: 0 }) }];
    },
  };
}
