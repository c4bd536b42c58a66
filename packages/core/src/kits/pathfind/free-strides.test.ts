import { createPathfinder, distance, Grid } from '@tickloom/grid';
import { expect, it } from 'vitest';
import { freeBodies, rubble } from '../../free-bodies.fixture.ts';
import { createDice, defineSystem, freeStrides, PathFollower, pathfind, swept } from '../../index.ts';
import { idle } from '../../sandbox.fixture.ts';

const deciders = [pathfind({ gait: freeStrides() })];
const toward = (goal) => [PathFollower.with(goal)];

it('reaches any goal on random maps, from anywhere in a tile, without touching a wall', () => {
  const dice = createDice(5);
  let walked = 0;
  for (let round = 0; round < 120; round++) {
    const picture = rubble(dice, 12, 0.25);
    const grid = Grid.fromText(picture);
    const [start, goal] = dice.shuffled(grid.places());
    const path = createPathfinder(grid).find(start, goal);
    if (!path) continue;
    const radius = dice.pick([0.1, 0.3, 0.45, 0.5]);
    const speed = dice.pick([0.07, 0.3, 0.9]);
    const astray = () => (dice.fraction() * 2 - 1) * (0.5 - radius);
    const body = { x: start.x + astray(), y: start.y + astray(), radius, speed, parts: toward(goal) };
    const { sim, place, collider } = freeBodies({
      picture,
      bodies: [body],
      deciders,
      shape: swept({ slides: () => false }),
    });
    let contacts = 0;
    for (let tick = 0; tick < (path.cost + 1) * (Math.ceil(1 / speed) + 1); tick++) {
      sim.step();
      contacts += Math.abs(collider().hitX) + Math.abs(collider().hitY);
    }
    expect([contacts, distance(place(), goal)]).toEqual([0, expect.closeTo(0, 6)]);
    walked++;
  }
  expect(walked).toBeGreaterThan(80);
});

it('crosses a room diagonally, and ends on its target rather than the centre of his tile', () => {
  const bodies = [
    { x: 4.3, y: 4.3, radius: 0.01 },
    { x: 0, y: 0, radius: 0.01, parts: toward({ target: 1 }) },
  ];
  const { sim, place } = freeBodies({ picture: Array(6).fill('......'), bodies, deciders });
  idle(sim, 63);
  expect(distance(place(2), place(1))).toBeLessThan(0.03);
});

it('waits while there is no way, and takes one as soon as it opens', () => {
  const breach = defineSystem('breach', (world) => world.tick === 20 && world.map.set(1, 0, 0));
  const bodies = [{ x: 0, y: 0, parts: toward({ x: 2, y: 0 }) }];
  const { sim, place } = freeBodies({ picture: ['.#.'], bodies, deciders: [breach, ...deciders] });
  idle(sim, 19);
  expect(place().x).toBe(0);
  idle(sim, 20);
  expect(place().x).toBeCloseTo(2);
});

it.each([2, 6, 15])('gets a crowd of %d through one doorway', (count) => {
  const picture = [...Array(4).fill('.....'), '##.##', ...Array(12).fill('.....')];
  const starts = [1, 3, 0, 4, 2].flatMap((x) => [3, 2, 1].map((y) => ({ x, y }))).sort((a, b) => b.y - a.y);
  const bodies = starts.slice(0, count).map((start) => ({ ...start, speed: 0.04, parts: toward({ x: 2, y: 15 }) }));
  const { sim, place } = freeBodies({ picture, bodies, deciders });
  idle(sim, 900);
  expect(bodies.map((_, index) => place(index + 1)).filter(({ y }) => y < 5)).toEqual([]);
});
