import { picture, play } from '@tickloom/testing';
import { expect, it } from 'vitest';
import { city } from '../scene.fixture.ts';
import { passTurn } from './pass-turn.ts';
import { steer } from './steer.ts';

const systems = [steer, passTurn];

it.each([
  ['up', '.@. ... ...'],
  ['down', '... ... .@.'],
  ['left', '... @.. ...'],
  ['right', '... ..@ ...'],
])('moves the player one cell %s', (way, rows) => {
  const sim = city('...\n.@.\n...', { systems });
  play(sim, way);
  expect(sim.text()).toBe(picture(rows.replaceAll(' ', '\n')));
});

it('spends the turn on a wall or a Flatulan in the way', () => {
  const sim = city('@F', { systems });
  play(sim, 'left', 'right');
  expect([sim.text(), sim.stats().turns]).toEqual(['@F', 2]);
});

it('lets the player act only once a turn', () => {
  const sim = city('@..\n...', { systems });
  sim.step(['down', 'right']);
  sim.step(['right', 'preach']);
  expect(sim.text()).toBe('...\n@..');
});

it('takes no turn without an action, or with an unknown one', () => {
  const sim = city('@...F');
  play(sim, 10);
  expect(() => sim.step(['jump'])).toThrow('There is no action "jump"');
  expect([sim.text(), sim.stats().turns]).toEqual(['@...F', 0]);
});
