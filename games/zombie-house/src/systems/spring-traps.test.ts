import { eventsDuring, play } from '@tickloom/testing';
import { expect, it } from 'vitest';
import { Ignited } from '../index.ts';
import { hold, house, wait } from '../scene.fixture.ts';

const WANDERS = { wanderSpeed: 1 };
const CHASES = { smell: 20 };

it.each([
  ['a walking player', '@.^..', {}, hold('right', 4), false],
  ['a walking player, though he laid it', '@.v..', {}, hold('right', 4), false],
  ['a running player', '@.^..', {}, hold('right run', 2), true],
  ['a wandering zombie', 'L.^......@', WANDERS, wait(4), false],
  ['a wandering zombie, if the player laid it', 'L.v......@', WANDERS, wait(4), true],
  ['a chasing zombie', 'Z.^......@', CHASES, wait(4), true],
  ['the hunting master', 'M.^......@', CHASES, wait(4), true],
])('under %s', (_, picture, settings, beat, goesOff) => {
  expect(eventsDuring(house(picture, settings), Ignited, beat)).toEqual(goesOff ? [{ x: 2, y: 0 }] : []);
});

it('lets the player run off the trap that he stands on', () => {
  const sim = house('@v...');
  play(sim, hold('right', 1));
  expect(eventsDuring(sim, Ignited, hold('right run', 1))).toEqual([]);
});

it('loses the other traps in the block, without further fires', () => {
  const sim = house('L.v^^....@', WANDERS);
  expect(eventsDuring(sim, Ignited, wait(5))).toHaveLength(1);
  expect(sim.text().replace(/[^^]/g, ' ').trimEnd()).toBe('    ^');
});
