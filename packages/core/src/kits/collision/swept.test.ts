import { createPathfinder, distance, Grid } from '@tickloom/grid';
import { describe, expect, it } from 'vitest';
import { freeBodies, isInWall, rubble } from '../../free-bodies.fixture.ts';
import { createDice, swept } from '../../index.ts';
import { idle } from '../../sandbox.fixture.ts';

const stopping = swept({ slides: () => false });
const near = (x, y) => ({ x: expect.closeTo(x, 6), y: expect.closeTo(y, 6) });
const open = (side) => Array(side).fill('.'.repeat(side));

describe('a swept body and tiles', () => {
  it.each([0.01, 0.7, 1, 3.3, 50])('never passes a one-tile wall at %d tiles a tick', (speed) => {
    const picture = Array(3).fill(`..#${'.'.repeat(60)}`);
    const { sim, place, collider } = freeBodies({
      picture,
      bodies: [{ x: 1, y: 1, push: { x: speed, y: speed / 90 } }],
    });
    idle(sim, 40);
    expect(place().x).toBeCloseTo(1.2, 9);
    expect(collider().hitX).toBe(1);
  });

  it.each([
    [-1, -1],
    [-1, 1],
    [1, -1],
    [1, 1],
  ])('stays in the corner %d,%d for 1,000 ticks, though the tile beyond it is open', (x, y) => {
    const bodies = [{ x: 1, y: 1, push: { x: x * 0.37, y: y * 0.37 } }];
    const { sim, place, collider } = freeBodies({ picture: ['.#.', '#.#', '.#.'], bodies });
    idle(sim, 1000);
    expect(place()).toEqual(near(1 + x * 0.2, 1 + y * 0.2));
    expect(collider()).toMatchObject({ hitX: x, hitY: y });
  });

  it('slides along 100 tiles without catching on a seam', () => {
    const picture = ['#'.repeat(102), '.'.repeat(102)];
    const { sim, place } = freeBodies({ picture, bodies: [{ x: 0, y: 1, push: { x: 0.1, y: -0.1 } }] });
    idle(sim, 1000);
    expect(place()).toEqual(near(100, 0.8));
  });

  it('slides or stops by a rule for each entity', () => {
    const push = { x: 0.1, y: -0.1 };
    const { sim, place } = freeBodies({
      picture: ['.........'],
      shape: swept({ slides: (_, entity) => entity === 2 }),
      bodies: [0, 4].map((x) => ({ x, y: 0, push })),
    });
    idle(sim, 20);
    expect([place(1), place(2)]).toEqual([near(0.2, -0.2), near(6, -0.2)]);
  });

  it('keeps to whole units if asked, and still ends flush with a wall', () => {
    const { sim, place } = freeBodies({
      picture: open(3),
      map: { unitsPerTile: 100 },
      shape: swept({ wholeUnits: true }),
      bodies: [{ x: 0, y: 0, radius: 30, push: { x: 7.3, y: 1.2 } }],
    });
    idle(sim, 50);
    expect(place()).toEqual({ x: 220, y: 50 });
  });

  it.each([4, 8])('walks every %d-way path on random maps without a contact', (moves) => {
    const dice = createDice(moves);
    let steps = 0;
    for (let round = 0; round < 60; round++) {
      const picture = rubble(dice, 12, 0.25);
      const grid = Grid.fromText(picture);
      const path = createPathfinder(grid, { moves }).find(dice.pick(grid.places()), dice.pick(grid.places()));
      if (!path) continue;
      const [start, ...tiles] = path.tiles();
      const body = { ...start, radius: 0.5 };
      const { sim, place } = freeBodies({ picture, bodies: [body], shape: stopping });
      for (const tile of tiles) {
        body.push = { x: (tile.x - place().x) / 3, y: (tile.y - place().y) / 3 };
        idle(sim, 3);
        expect(place()).toEqual(near(tile.x, tile.y));
        steps++;
      }
    }
    expect(steps).toBeGreaterThan(300);
  });
});

describe('swept bodies and each other', () => {
  it('stop on touching at any speed, and record whom they hit', () => {
    const bodies = [
      { x: 0, y: 0, push: { x: 50, y: 0 } },
      { x: 5, y: 0, radius: 0.2 },
    ];
    const { sim, place, collider } = freeBodies({ picture: ['.'.repeat(60)], bodies });
    sim.step();
    expect([place(1), place(2)]).toEqual([near(4.5, 0), near(5, 0)]);
    expect(collider(1)).toMatchObject({ hit: 2, hitX: 0 });
  });

  it('slide round each other, unless they are to stop', () => {
    const bodies = [
      { x: 0, y: 2.1, push: { x: 0.1, y: 0 } },
      { x: 1, y: 2 },
    ];
    const ends = [swept(), stopping].map((shape) => {
      const { sim, place } = freeBodies({ picture: open(5), bodies, shape });
      idle(sim, 40);
      return place();
    });
    expect(ends[0].x).toBeGreaterThan(3);
    expect(distance(ends[1], bodies[1])).toBeCloseTo(0.6);
  });

  it.each([0, 0.1, 0.6])('can part from %d tiles apart', (gap) => {
    const bodies = [
      { x: 2, y: 0, push: { x: -0.1, y: 0 } },
      { x: 2 + gap, y: 0 },
    ];
    const { sim, place } = freeBodies({ picture: ['.....'], bodies, shape: stopping });
    idle(sim, 10);
    expect(place()).toEqual(near(1, 0));
  });

  it('never overlap or press each other into a wall, however they jostle', () => {
    const dice = createDice(3);
    const picture = rubble(dice, 8, 0.2);
    const bodies = dice.shuffled(Grid.fromText(picture).places()).slice(0, 40);
    const { sim, place } = freeBodies({ picture, bodies, shape: swept({ slides: (_, entity) => entity % 2 === 0 }) });
    for (let tick = 0; tick < 300; tick++) {
      if (tick % 10 === 0)
        for (const body of bodies) body.push = { x: dice.fraction() - 0.6, y: dice.fraction() - 0.6 };
      sim.step();
      const places = bodies.map((_, index) => place(index + 1));
      const gaps = places.flatMap((a, index) => places.slice(0, index).map((b) => distance(a, b)));
      expect(Math.min(...gaps)).toBeGreaterThan(0.6 - 1e-6);
      expect(places.filter((at) => isInWall(sim.world.map, at, 0.3))).toEqual([]);
    }
  });
});
