import { expect, it } from 'vitest';
import {
  Body,
  bodyAhead,
  Collider,
  createSimulation,
  Direction,
  defineComponent,
  defineGame,
  locate,
  occupancy,
  Platform,
  Position,
  Sensor,
} from '../index.ts';

const Capsule = defineComponent(
  'Capsule',
  { length: 0.5 },
  { outline: ({ length }) => ({ width: length, radius: 0.25 }) },
);
/** Each is one unit wide. */
const KINDS = {
  cell: Collider,
  disc: Collider.with({ radius: 0.5 }),
  Body: Body.with({ width: 1 }),
  Platform,
  Sensor,
  "a game's own": Capsule,
};
const PAIRS = Object.keys(KINDS).flatMap((a) => Object.keys(KINDS).map((b) => [a, b]));

function worldOf(...bodies) {
  const setup = (world) => {
    for (const [part, x, y = 0] of bodies) world.spawn(part, Position.with({ x, y }), Direction);
  };
  const uses = [Collider, Body, Platform, Sensor, Capsule, Direction];
  return createSimulation(defineGame({ id: 'outlines', uses, systems: [], setup })).world;
}

it.each(PAIRS)('%s and %s overlap when they are closer than their widths, and not when they touch', (a, b) => {
  const at = (x) => locate(worldOf([KINDS[a], 3], [KINDS[b], x])).overlapping(1);
  expect([at(2), at(2.01), at(3.99), at(4)]).toEqual([[], [2], [2], []]);
});

it('lets a disc pass the corner of a box', () => {
  const at = (offset) => locate(worldOf([KINDS.disc, 0], [Platform, offset, offset])).overlapping(2);
  expect([at(0.8), at(0.9)]).toEqual([[1], []]);
});

it.each(Object.keys(KINDS))('%s occupies its cell, and is seen ahead', (kind) => {
  const world = worldOf([Collider, 2], [KINDS[kind], 3.2]);
  expect([occupancy(world).at(3, 0), occupancy(world).at(4, 0), bodyAhead(world, 1)]).toEqual([2, undefined, 2]);
});

it('has a wide box occupy the cells under it', () => {
  const cells = occupancy(worldOf([Platform.with({ width: 3 }), 2]));
  expect([0, 1, 2, 3, 4].map((x) => cells.at(x, 0))).toEqual([undefined, 1, 1, 1, undefined]);
});
