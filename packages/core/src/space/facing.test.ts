import { expect, it } from 'vitest';
import { bodyAhead, cellAhead, Position, tileOf } from '../index.ts';
import { bodies, Prey } from './bodies.fixture.ts';

/** Where the body is that the picture's first one finds. */
function found(picture, options, definition) {
  const { world } = bodies(picture, definition);
  const body = bodyAhead(world, world.query(Position)[0], options);
  return body === undefined ? undefined : Object.values(tileOf(world, body)).join();
}

it('finds by default only what is directly ahead', () => {
  expect(found(['>o'])).toBe('1,0');
  expect(found(['>.o', 'oo.'])).toBeUndefined();
  expect(found(['<o'])).toBeUndefined();
});

it('finds the nearest match within reach, through bodies that do not match', () => {
  expect(found(['>o.pp'], { reach: 4, among: [Prey] })).toBe('3,0');
  expect(found(['>o.pp'], { reach: 2, among: [Prey] })).toBeUndefined();
});

it('stops at a blocking tile', () => {
  expect(found(['>#o'], { reach: 5 })).toBeUndefined();
});

it('looks along a diagonal', () => {
  expect(found(['\\o.', '...', '..o'], { reach: 2 })).toBe('2,2');
});

it('looks through the edge of a map that wraps, and never finds itself', () => {
  const wrapping = { map: { wrap: true } };
  expect(found(['<.o.'], { reach: 2 }, wrapping)).toBe('2,0');
  expect(found(['<...'], { reach: Infinity }, wrapping)).toBeUndefined();
});

it('names the cell some steps ahead, in tiles', () => {
  const { world } = bodies(['.<.'], { map: { unitsPerTile: 100 } });
  expect(cellAhead(world, world.only(Position))).toEqual({ x: 0, y: 0 });
  expect(cellAhead(world, world.only(Position), 3)).toEqual({ x: -2, y: 0 });
});
