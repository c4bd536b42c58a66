import { distance } from '@tickloom/grid';
import { eventsDuring, play } from '@tickloom/testing';
import { describe, expect, it } from 'vitest';
import { Winded } from '../events.ts';
import { hold, house, wait, where } from '../scene.fixture.ts';

const ROOM = '.....\n.....\n..@..\n.....\n.....';
const HALL = `@${'.'.repeat(20)}`;

describe('walking', () => {
  it.each([
    ['up', 0, -1],
    ['down', 0, 1],
    ['left', -1, 0],
    ['right', 1, 0],
    ['up left', -0.7, -0.7],
    ['up right', 0.7, -0.7],
    ['down left', -0.7, 0.7],
    ['down right', 0.7, 0.7],
  ])('goes %s, at no more than the walk speed', (keys, x, y) => {
    const sim = house(ROOM);
    play(sim, hold(keys, 1));
    expect(where(sim)).toEqual({ x: 2 + x, y: 2 + y });
    expect(distance(where(sim), { x: 2, y: 2 })).toBeLessThanOrEqual(1);
  });

  it('slides along a wall', () => {
    const sim = house('#####\n@....');
    play(sim, hold('up right', 5));
    expect(where(sim)).toEqual({ x: 3.5, y: 0.75 });
  });

  it.each([0, 0.3, 0.45])('enters a one-tile hallway from %d tiles off its middle', (offset) => {
    const sim = house('..###\n@....\n..###');
    play(sim, hold('down', offset), hold('right', 4));
    expect(where(sim).x).toBeGreaterThan(3.5);
  });
});

describe('running', () => {
  it('spends one stamina a second, which returns up to the full amount while he does not run', () => {
    const sim = house(HALL, { stamina: 5, staminaRegain: 0.5 });
    play(sim, hold('right run', 2));
    expect([where(sim).x, sim.stats().stamina]).toEqual([4, 3]);
    play(sim, hold('right', 1), hold('run', 1));
    expect(sim.stats().stamina).toBe(4);
    play(sim, wait(10));
    expect(sim.stats().stamina).toBe(5);
  });

  it('drops to a walk when stamina is spent, until the key is pressed anew', () => {
    const sim = house(HALL, { stamina: 1, staminaRegain: 1 });
    expect(eventsDuring(sim, Winded, hold('right run', 3))).toHaveLength(1);
    expect(where(sim).x).toBe(4);
    play(sim, 1, hold('right run', 0.5));
    expect(where(sim).x).toBe(5);
  });
});
