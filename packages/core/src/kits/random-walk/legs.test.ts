import { expect, it } from 'vitest';
import { Collider, Direction, Intent, Leg, legs, movement, Position, randomWalk, Walker } from '../../index.ts';
import { sandbox } from '../../sandbox.fixture.ts';

const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);

/** The places of a walker that sets off to the right, one a tick. Nothing but the walk keeps it out of the walls. */
function trail(picture, { from = { x: 0, y: 0 }, size = 1, leg = {}, ticks, seed, ...options }) {
  const sim = sandbox(
    {
      picture,
      systems: [randomWalk({ walk: legs({ min: 50, max: 50, ...options }) }), movement()],
      setup: (world) =>
        world.spawn(Walker, Leg.with(leg), Collider.with({ size }), Position.with(from), Direction, Intent),
    },
    { seed },
  );
  return seeds(ticks).map(() => {
    sim.step();
    const { x, y } = sim.world.get(sim.world.only(Walker), Position);
    return `${x},${y}`;
  });
}

it('walks legs of every length from min to max, and of no other', () => {
  const firstTurns = seeds(150).map((seed) => {
    const places = trail(['.'.repeat(20)], { min: 4, max: 6, ticks: 8, seed });
    return places.findIndex((place, tick) => place !== `${tick + 1},0`);
  });
  expect(new Set(firstTurns)).toEqual(new Set([4, 5, 6, -1]));
});

it('starts a leg in any open way', () => {
  const firsts = seeds(40).map((seed) => trail(['#.#', '..#', '#.#'], { from: { x: 1, y: 1 }, ticks: 1, seed })[0]);
  expect(new Set(firsts)).toEqual(new Set(['1,0', '0,1', '1,2']));
});

it('ends a leg at a wall, and starts another at the next decision', () => {
  expect(trail(['...'], { ticks: 5 })).toEqual(['1,0', '2,0', '2,0', '1,0', '0,0']);
});

it('turns to either side at a junction', () => {
  const ends = seeds(20).map((seed) => trail(['#.#', '...', '#.#'], { from: { x: 0, y: 1 }, ticks: 2, seed })[1]);
  expect(new Set(ends)).toEqual(new Set(['1,0', '1,2']));
});

it('passes junctions by for turnWait decisions after a turn', () => {
  const picture = ['..#', '#.#', '#..', '#.#'];
  expect(trail(picture, { turnWait: 1, ticks: 4 }).at(-1)).toBe('2,2');
  expect(trail(picture, { turnWait: 2, ticks: 4 }).at(-1)).toBe('1,3');
});

it('takes only the side ways that its whole body fits', () => {
  const picture = ['......', '......', '#.#..#', '#.#..#'];
  expect(trail(picture, { size: 2, ticks: 4 })).toEqual(['1,0', '2,0', '3,0', '3,1']);
});

it('stands still when shut in', () => {
  expect(trail(['.#'], { ticks: 3 })).toEqual(['0,0', '0,0', '0,0']);
});

it('refuses lengths that make no leg', () => {
  expect(() => legs({ min: 0, max: 3 })).toThrow('1 <= min <= max, not 0 to 3');
  expect(() => legs({ min: 4, max: 3 })).toThrow('not 4 to 3');
});
