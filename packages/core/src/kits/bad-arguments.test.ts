import { WAYS } from '@tickloom/grid';
import { describe, expect, it } from 'vitest';
import {
  anyWay,
  BufferedTurn,
  bodyAhead,
  bufferTurn,
  Collider,
  cellAhead,
  cells,
  collision,
  Direction,
  defineGoods,
  distancesTo,
  drawText,
  face,
  Health,
  heal,
  hurt,
  Intent,
  Inventory,
  intendStep,
  Leg,
  lanes,
  legs,
  locate,
  movement,
  occupancy,
  Position,
  randomWalk,
  swept,
  takeStep,
  Walker,
} from '../index.ts';
import { sandbox } from '../sandbox.fixture.ts';

const PARTS = [Position, Direction, Intent, Collider, Health, Inventory, BufferedTurn, Walker, Leg];
const Gold = defineGoods('gold');
const ORIGIN = { x: 0, y: 0 };
const NOWHERE = { x: Number.NaN, y: 0 };

/** Entity 1, at the left end of an open row. */
const row = ({ wrap = true, systems = [], parts = [] } = {}) =>
  sandbox({
    picture: ['....'],
    map: { wrap },
    uses: PARTS,
    systems,
    setup: (world) => world.add(world.spawn(...PARTS), ...parts),
  });

it.each([
  ['a step of 1e9 tiles', (world) => takeStep(world, 1, { x: -1e9, y: 0 }), /Entity 1 .* at most 10000 tiles/],
  ['a step to NaN', (world) => intendStep(world, 1, NOWHERE), /Entity 1 cannot face NaN,0/],
  ['facing Infinity', (world) => face(world, 1, { x: 0, y: Infinity }), /cannot face 0,Infinity/],
  ['a diagonal turn in lanes', (world) => bufferTurn(world, 1, { x: 1, y: 1 }), /four ways.* not 1,1/],
  ['an endless memory for a turn', (world) => bufferTurn(world, 1, WAYS.up, Infinity), /memory .* not Infinity/],
  ['a path to NaN', (world) => distancesTo(world, NOWHERE), /goal .* NaN,0/],
  ['a path for a huge body', (world) => distancesTo(world, ORIGIN, { size: 1e9 }), /size .* not 1000000000/],
  ['a path within NaN', (world) => distancesTo(world, ORIGIN, { limit: Number.NaN }), /limit .* not NaN/],
  ['a path at a cost of NaN', (world) => distancesTo(world, ORIGIN, { cost: () => Number.NaN }), /cost .* not NaN/],
  ['a cell between cells', (world) => occupancy(world).at(0, 0.5), /whole coordinates, not 0,0\.5/],
  ['endless steps ahead', (world) => cellAhead(world, 1, Infinity), /steps ahead, not Infinity/],
  ['a look of NaN steps', (world) => bodyAhead(world, 1, { reach: Number.NaN }), /reach .* not NaN/],
  ['a search around NaN', (world) => locate(world).within(NOWHERE, 1), /NaN,0/],
  ['endless harm', (world) => hurt(world, 1, Infinity), /hurt by Infinity/],
  ['healing by NaN', (world) => heal(world, 1, Number.NaN), /healed by NaN/],
  ['giving NaN', (world) => Gold.give(world, 1, Number.NaN), /give NaN of gold/],
  ['taking less than none', (world) => Gold.take(world, 1, -1), /take -1 of gold/],
  ['taking a half', (world) => Gold.take(world, 1, 0.5), /take 0\.5 of gold/],
  ['a walk with no ways', () => anyWay([]), /at least one way/],
  ['legs too long to count', () => legs({ min: 1, max: 1e10 }), /steps, not 10000000000/],
  ['legs that wait less than no time', () => legs({ min: 1, max: 2, turnWait: -1 }), /turnWait .* not -1/],
])('%s is refused, and changes nothing', (_, call, message) => {
  const sim = row();
  const before = sim.hash();
  expect(() => call(sim.world)).toThrow(message);
  expect(sim.hash()).toBe(before);
});

describe.each(Object.entries({ cells, lanes, swept }))('collision with %s', (_, shape) => {
  const pushing = (x, wrap) =>
    row({ wrap, systems: [collision({ shape: shape() }), movement()], parts: [Intent.with({ x })] });

  it.each([Infinity, -1e9, Number.NaN])('refuses an Intent of %d on a map that wraps', (x) => {
    expect(() => pushing(x, true).step()).toThrow(`Entity 1 cannot have an Intent of ${x},0`);
  });

  it('refuses NaN on any map, but lets an edge end a long move', () => {
    expect(() => pushing(Number.NaN, false).step()).toThrow('Intent of NaN,0');
    const sim = pushing(50_000, false);
    sim.step();
    expect(sim.world.get(1, Collider).hitX).toBe(1);
  });
});

it('a walker that faces between the ways starts a new leg', () => {
  const parts = [Direction.with({ x: 0.6, y: 0.8 }), Leg.with({ steps: 5 })];
  const sim = row({ systems: [randomWalk({ walk: legs({ min: 2, max: 2 }) })], parts });
  sim.step();
  expect(sim.world.get(1, Leg).steps).toBe(0);
});

it('a mark between tiles is drawn on the one that it lies in', () => {
  expect(drawText(row().world.map, () => '.', [[{ x: 1.6, y: 0.2 }, '@']])).toBe('..@.');
});
