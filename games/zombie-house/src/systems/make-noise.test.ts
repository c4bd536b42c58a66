import { eventsDuring } from '@tickloom/testing';
import { expect, it } from 'vitest';
import { Crackled, Shuffled, Stepped, Thudded } from '../events.ts';
import { hold, house, wait } from '../scene.fixture.ts';

const HALL = '@........';

it('alternates the feet, quickens them at a run, and is silent against a wall', () => {
  const feet = (keys) => eventsDuring(house(HALL), Stepped, hold(keys, 2.4)).map(({ foot }) => foot);
  expect(feet('right')).toEqual(['left', 'right', 'left', 'right']);
  expect(feet('right run')).toHaveLength(8);
  expect(feet('left')).toHaveLength(1);
});

it('hears zombies shuffle within hearing, through walls, from where they are', () => {
  const heard = eventsDuring(house('Z.#.@.#..Z', { hearing: 4 }), Shuffled, wait(5));
  expect(heard).toEqual(Array(6).fill({ x: 0, y: 0, zombie: 1 }));
});

it.each([
  [3, [{ x: expect.closeTo(6.2, 1), y: 0 }]],
  [2.5, []],
])('with a hearing of %d, hears one thud on a wall from twice as far', (hearing, thuds) => {
  expect(eventsDuring(house('.@#...Z#', { hearing, wanderSpeed: 1 }), Thudded, wait(1))).toEqual(thuds);
});

it('hears a fire crackle from where it is', () => {
  const crackles = eventsDuring(house('@...*'), Crackled, wait(1));
  expect(crackles.length).toBeGreaterThan(3);
  expect(crackles[0]).toEqual({ x: 4, y: 0 });
});
