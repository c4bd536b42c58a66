import { FOUR_WAYS, WAYS } from '@tickloom/grid';
import { describe, expect, it } from 'vitest';
import {
  alongLanes,
  BufferedTurn,
  bufferTurn,
  Collider,
  collision,
  Direction,
  defineSystem,
  Intent,
  laneSteering,
  lanes,
  movement,
  PathFollower,
  Position,
  pathfind,
  Speed,
} from '../../index.ts';
import { idle, sandbox } from '../../sandbox.fixture.ts';

const body = ({ x = 0, y = 0, way = WAYS.right, speed = 30, goal }) => [
  goal ? PathFollower.with(goal) : BufferedTurn,
  Position.with({ x, y }),
  Direction.with(way),
  Speed.with({ value: speed }),
  Collider.with({ radius: 40 }),
  Intent,
];

/** `ask` may buffer a turn for entity 1 in each tick. */
const maze = (picture, bodies, { wrap = false, ask = () => {} } = {}) =>
  sandbox({
    picture,
    map: { unitsPerTile: 100, wrap },
    systems: [
      defineSystem('ask', ask),
      laneSteering(),
      pathfind({ gait: alongLanes() }),
      collision({ shape: lanes() }),
      movement(),
    ],
    setup(world) {
      for (const options of bodies) world.spawn(...body(options));
    },
  });

const askOnce = (way, memory) => ({ ask: (world) => world.tick === 1 && bufferTurn(world, 1, way, memory) });

function placeAfter(sim, ticks, entity = 1) {
  idle(sim, ticks);
  const { x, y } = sim.world.get(entity, Position);
  return [x, y];
}

describe('lane steering', () => {
  it('keeps going until the last centre before a wall, and records the hit', () => {
    const sim = maze(['..#.'], [{}]);
    expect(placeAfter(sim, 9)).toEqual([100, 0]);
    expect(sim.world.get(1, Collider).hitX).toBe(1);
  });

  it('never tunnels, even at 50 tiles a tick', () => {
    expect(placeAfter(maze([...'...#....'], [{ way: WAYS.down, speed: 5000 }]), 1)).toEqual([0, 200]);
  });

  it('takes a buffered turn at the first centre where it is open, and loses no distance', () => {
    expect(placeAfter(maze(['....', '##.#'], [{}], askOnce(WAYS.down, 6)), 7)).toEqual([200, 10]);
  });

  it('forgets a turn that was asked for too early', () => {
    expect(placeAfter(maze(['....', '##.#'], [{}], askOnce(WAYS.down, 5)), 7)).toEqual([210, 0]);
  });

  it('reverses between centres', () => {
    expect(placeAfter(maze(['...'], [{ x: 150 }], askOnce(WAYS.left)), 1)).toEqual([120, 0]);
  });

  it('finds its lane again when it faces across it', () => {
    expect(placeAfter(maze(['...'], [{ x: 140, way: WAYS.up }]), 1)).toEqual([110, 0]);
  });

  it('wraps, but only onto an open tile', () => {
    expect(placeAfter(maze(['.#.'], [{ way: WAYS.left }], { wrap: true }), 2)).toEqual([240, 0]);
    expect(placeAfter(maze(['..#'], [{ way: WAYS.left }], { wrap: true }), 2)).toEqual([0, 0]);
  });

  it.each([1, 7, 33, 100])('stays on the lanes under random steering at speed %i', (speed) => {
    const ask = (world) => world.dice.chance(0.1) && bufferTurn(world, 1, world.dice.pick(FOUR_WAYS), 20);
    const sim = maze(['...#.', '.#...', '...#.', '#.##.'], [{ speed }], { wrap: true, ask });
    const strays = Array.from({ length: 2000 }, () => placeAfter(sim, 1)).filter(([x, y]) => {
      const isOpen = (round) => sim.world.map.isOpen(round(x / 100), round(y / 100));
      return (x % 100 !== 0 && y % 100 !== 0) || !isOpen(Math.floor) || !isOpen(Math.ceil);
    });
    expect(strays).toEqual([]);
  });
});

describe('the lane gait', () => {
  it('carries what is left at a centre round the corner', () => {
    expect(placeAfter(maze(['...', '#.#'], [{ goal: { x: 1, y: 1 } }]), 4)).toEqual([100, 20]);
  });

  it('goes round the block rather than turn back', () => {
    const sim = maze(['...', '.#.', '...'], [{ x: 100, speed: 50, goal: { x: 0, y: 0 } }]);
    expect(placeAfter(sim, 6)).toEqual([200, 200]);
    expect(placeAfter(sim, 8)).toEqual([0, 0]);
  });

  it('turns back in a dead end', () => {
    expect(placeAfter(maze(['...'], [{ x: 100, goal: { x: 0, y: 0 } }]), 4)).toEqual([180, 0]);
  });

  it('takes the short way over an edge', () => {
    const sim = maze(['.......', '.######'], [{ y: 100, way: WAYS.up, speed: 50, goal: { x: 5, y: 0 } }], {
      wrap: true,
    });
    expect(placeAfter(sim, 6)).toEqual([500, 0]);
  });
});

describe('bodies in lanes', () => {
  it('stop short of each other head-on', () => {
    const sim = maze(['....'], [{}, { x: 300, way: WAYS.left }]);
    expect([placeAfter(sim, 9), placeAfter(sim, 0, 2)]).toEqual([
      [120, 0],
      [210, 0],
    ]);
    expect(sim.world.get(1, Collider).hit).toBe(2);
  });

  it('meet across an edge that wraps', () => {
    const sim = maze(['......'], [{ way: WAYS.left }, { x: 500, speed: 0 }], { wrap: true });
    expect(placeAfter(sim, 3)).toEqual([0, 0]);
    expect(sim.world.get(1, Collider).hit).toBe(2);
  });

  it('may part when they start in touch', () => {
    const sim = maze(['....'], [{ x: 110 }, { x: 100, speed: 0 }]);
    expect(placeAfter(sim, 1)).toEqual([140, 0]);
    expect(sim.world.get(1, Collider).hit).toBe(2);
  });
});
