import { Direction } from '@tickloom/core';
import { WAYS } from '@tickloom/grid';
import { play } from '@tickloom/testing';
import { expect, it } from 'vitest';
import { Player } from '../index.ts';
import { drawn, meadow } from '../scene.fixture.ts';

const facing = ({ world }) => ({ ...world.get(world.only(Player), Direction) });

it.each([
  ['up', '.@.\n...\n...'],
  ['left', '...\n@..\n...'],
  ['down', '...\n...\n.@.'],
  ['right', '...\n..@\n...'],
])('turns %s and steps', (way, after) => {
  const sim = meadow('...\n.@.\n...');
  play(sim, way);
  expect([drawn(sim), facing(sim)]).toEqual([after, WAYS[way]]);
});

it.each([...'aspe*AGPRW'])('only turns toward a cell that holds "%s"', (mark) => {
  const sim = meadow(`${mark}@`);
  play(sim, 'left');
  expect([drawn(sim), facing(sim)]).toEqual([`${mark}@`, WAYS.left]);
});

it('stops at the edge of the world', () => {
  const sim = meadow('.@');
  play(sim, { hold: ['right'], ticks: 10 });
  expect(drawn(sim)).toBe('.@');
});

it('steps every 0.15 s while a key is held', () => {
  const sim = meadow('@.....');
  play(sim, { hold: ['right'], ticks: 9 });
  expect(drawn(sim)).toBe('...@..');
  play(sim, 'right');
  expect(drawn(sim)).toBe('....@.');
});

it('turns at once between two steps', () => {
  const sim = meadow('@..');
  play(sim, 'right', 'left');
  expect([drawn(sim), facing(sim)]).toEqual(['.@.', WAYS.left]);
});
