import { eventsDuring, play } from '@tickloom/testing';
import { expect, it } from 'vitest';
import { Dug } from '../index.ts';
import { diggerAt, dirtLeft, field, hold, PROTESTING } from '../scene.fixture.ts';

it.each([
  ['up', [4, 3]],
  ['down', [4, 5]],
  ['left', [3, 4]],
])('turns %s first, then moves a cell and digs it out in the same tick', (way, reached) => {
  const sim = field('###\n#@#\n###');
  play(sim, way);
  expect([diggerAt(sim), dirtLeft(sim)]).toEqual([[4, 4], 128]);
  play(sim, way);
  expect([diggerAt(sim), dirtLeft(sim)]).toEqual([reached, 124]);
});

it('digs only where there is dirt', () => {
  const sim = field('@.#');
  expect(eventsDuring(sim, Dug, hold('right', 6)).map(({ x }) => x)).toEqual([5, 6]);
  expect(sim.text().split('\n')[0]).toBe('......@@@@##');
});

it.each([
  ['up', [4, 0]],
  ['down', [4, 8]],
  ['left', [0, 4]],
  ['right', [8, 4]],
])('stops at the edge going %s', (way, reached) => {
  const sim = field('###\n#@#\n###');
  play(sim, hold(way, 20));
  expect(diggerAt(sim)).toEqual(reached);
});

it('is stopped by the corner of a boulder, and digs nothing there', () => {
  const sim = field('@###\n####\n####', { put: [['O', 8, 3]] });
  play(sim, hold('right', 20));
  expect(sim.text().split('\n').slice(2, 4)).toEqual(['....@@@@########', '....@@@@OOOO####']);
});

it('passes along the top of a boulder', () => {
  const sim = field('@###\n##O#\n####');
  play(sim, hold('right', 20));
  expect(diggerAt(sim)).toEqual([12, 0]);
});

it('walks through protesters', () => {
  const sim = field('@.P..', { off: PROTESTING });
  play(sim, hold('right', 16));
  expect(diggerAt(sim)).toEqual([16, 0]);
});
