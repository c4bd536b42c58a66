import { Direction, Leg } from '@tickloom/core';
import { WAYS } from '@tickloom/grid';
import { eventsDuring, play, playUntil } from '@tickloom/testing';
import { describe, expect, it } from 'vitest';
import { Protester, Shouted } from '../index.ts';
import { field, hold, protesterAt, range, ticksOfSteps, ticksWhen } from '../scene.fixture.ts';

/** From this level on, protesters act in every tick. */
const RESTLESS = 12;
const read = ({ world }, component) => world.get(world.only(Protester), component);
const give =
  (...parts) =>
  (world) =>
    world.add(world.only(Protester), ...parts);

it.each([
  [0, [1, 5, 9]],
  [4, [1, 4, 7]],
  [8, [1, 3, 5, 7, 9]],
  [12, [1, 2, 3, 4, 5, 6, 7, 8, 9]],
])('on level %i acts in ticks %j', (level, ticks) => {
  expect(ticksOfSteps(field('@.....P', { level }), 9)).toEqual(ticks);
});

describe('shouting', () => {
  it.each(['P', 'H'])('%s stands still after a shout, for as long as he stays', (kind) => {
    const sim = field(`.....\n.@${kind}..\n.....`, { health: 1000 });
    expect(eventsDuring(sim, Shouted, 1)).toEqual([{ x: 8, y: 4 }]);
    expect(ticksOfSteps(sim, 500)).toEqual([]);
    expect(read(sim, Direction)).toMatchObject(WAYS.left);
  });

  it('walks up to 4 cells from him, and no nearer', () => {
    const sim = field('@...P', { health: 1000 });
    play(sim, 300);
    expect(protesterAt(sim)).toEqual([4, 0]);
  });

  it.each([
    [0, [1, 65, 129]],
    [RESTLESS, [1, 17, 33]],
  ])('on level %i keeps quiet for 15 acting ticks between shouts', (level, ticks) => {
    const sim = field('@P', { level });
    expect(ticksWhen(sim, ticks[2], () => sim.world.events(Shouted).length > 0)).toEqual(ticks);
  });

  it('takes all his health with five shouts', () => {
    const sim = field('@P', { level: RESTLESS });
    expect(eventsDuring(sim, Shouted, 64)).toHaveLength(4);
    expect(sim.stats().health).toBe(20);
    play(sim, 1);
    expect(sim.stats().health).toBe(0);
  });

  it('follows when he backs off, and still waits for its breath', () => {
    const sim = field('.@P', { level: RESTLESS, facing: 'left' });
    expect(eventsDuring(sim, Shouted, 1, hold('left', 4), 11)).toHaveLength(1);
    expect(eventsDuring(sim, Shouted, 1)).toEqual([{ x: 4, y: 0 }]);
  });

  it.each([
    ['ahead and to the side', 7, 11, true],
    ['on its cell', 8, 8, true],
    ['ahead but more than 4 away', 5, 11, false],
    ['square to the side', 8, 10, false],
    ['behind', 9, 8, false],
  ])('with him %s (%i,%i): %s', (_, x, y, shouts) => {
    const sim = field('.....\n.....\n..P..\n.....', { put: [['@', x, y]] });
    play(sim, 1);
    expect([sim.stats().health, read(sim, Protester).doing]).toEqual(shouts ? [80, 'shouting'] : [100, 'wandering']);
  });
});

describe('in line with him', () => {
  it('turns to him, steps, and ends its leg', () => {
    const sim = field('.P.\n#.#\n#.#\n#@#', { arrange: give(Leg.with({ steps: 30, turnWait: 100 })) });
    play(sim, 1);
    expect([protesterAt(sim), read(sim, Leg).steps]).toEqual([[4, 1], 0]);
    expect(read(sim, Direction)).toMatchObject(WAYS.down);
  });

  it.each([
    ['one cell of dirt', (world) => world.map.set(14, 3, 1), []],
    ['a boulder', undefined, [['O', 12, 3]]],
  ])('does not see him past %s', (_, arrange, put) => {
    const sim = field('.P....@\n#######\n#######', { arrange, put });
    play(sim, 1);
    expect(read(sim, Protester).doing).toBe('wandering');
  });
});

describe('wandering', () => {
  const RING = '........P\n.###.###.\n.........\n#########\n@########';

  it('starts legs of 8 to 60 steps, in an open way', () => {
    const lengths = range(300).map((seed) => {
      const sim = field('@#.P', { seed, arrange: give(Direction.with(WAYS.up)) });
      play(sim, 1);
      expect(protesterAt(sim)).toEqual([11, 0]);
      return read(sim, Leg).steps + 1;
    });
    expect([Math.min(...lengths), Math.max(...lengths)]).toEqual([8, 60]);
  });

  it('ends its leg at a dead end, and never digs', () => {
    const sim = field('@#.P', { level: RESTLESS });
    expect(ticksOfSteps(sim, 6)).toEqual([1, 2, 3, 4, 6]);
  });

  it('turns at a junction, and then at no other for 200 acting ticks', () => {
    const sim = field(RING, {
      level: RESTLESS,
      arrange: (world) => world.map.fill(1, { x: 32, y: 4, width: 4, height: 4 }),
    });
    const turns = ticksWhen(sim, 2000, () => read(sim, Leg).turnWait === 200);
    expect(turns.length).toBeGreaterThan(4);
    expect(Math.min(...turns.slice(1).map((tick, index) => tick - turns[index]))).toBeGreaterThan(200);
  });

  it('counts acting ticks of every kind toward that', () => {
    const sim = field('@P', { health: 1000, arrange: give(Leg.with({ turnWait: 200 })) });
    expect(playUntil(sim, () => read(sim, Leg).turnWait === 0)).toBe(1 + 199 * 4);
  });
});
