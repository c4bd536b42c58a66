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
import { demoGame } from '../demo/game.fixture.ts';
import { Knight, Slime, WALL } from '../demo/meadow.fixture.ts';
import { dragged, pointer } from '../demo/pointer.fixture.ts';
import { type Layer, marksLayer, type Stage, trackMotion } from '../index.ts';

/** Units of `Position` to a tile. */
export const TILE = 100;

/** The map that each game starts from. */
const plan = Grid.fromText([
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
]);

/** A game on a walled yard that is played with the pointer, at 30 ticks a second. */
export function yard(
  rules: Partial<GameDefinition> & Required<Pick<GameDefinition, 'setup'>>,
  { width, height, tiles } = plan,
) {
  return demoGame({
    clock: 30,
    input: pointer,
    map: { unitsPerTile: TILE, blocks: (tile) => tile === WALL },
    ...rules,
    uses: [Knight, Slime, Direction, Collider, Speed, ...(rules.uses ?? [])],
    setup(world) {
      world.map.reset(width, height, tiles);
      rules.setup(world);
    },
  });
}

/** Spawns a body on a tile, which it clears. The parts come last, so they can replace its `Collider`. */
export function spawnBody(world: World, tile: Point, ...parts: readonly Part[]): Entity {
  world.map.set(tile.x, tile.y, 0);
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

/** A drag that starts on grass draws a kind of tile, and any other erases. It spares tiles with bodies. */
export const paint = (kind: number) =>
  defineSystem(
    'paint',
    (world) => {
      const place = dragged(world);
      if (!place) return;
      const { map } = world;
      const brush = world.resource(Brush);
      const to = { x: Math.round(place.x / TILE), y: Math.round(place.y / TILE) };
      if (world.input(pointer).has('press'))
        Object.assign(brush, to, { tile: map.contains(to.x, to.y) && map.get(to.x, to.y) === 0 ? kind : 0 });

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

/** A copy of the yard's map, to draw on. */
export function sketchpad(): Grid {
  const copy = new Grid(0, 0);
  copy.reset(plan.width, plan.height, plan.tiles);
  return copy;
}

/** Copies what is drawn into the map that the next game starts from, so that it outlasts a change of the controls. */
export function keepDrawing(stage: Stage, drawn: Grid): void {
  stage.onTick(({ map }) => drawn.reset(map.width, map.height, map.tiles));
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
