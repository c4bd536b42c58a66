import { createSimulation } from '@tickloom/core';
import { play } from '@tickloom/testing';
import { expect, it } from 'vitest';
import game from '../index.ts';
import { playInTerminal } from './play.ts';

async function flatulans(args, lines) {
  const printed = { out: '', err: '' };
  const write = (text) => (printed.out += text);
  const complain = (text) => (printed.err += text);
  const code = await playInTerminal(args.split(' ').filter(Boolean), { lines, seed: 5, write, complain });
  return { code, ...printed };
}

it('plays the same game as the simulation, whatever the case and spaces', async () => {
  const sim = createSimulation(game, { seed: 7 });
  play(sim, 'up', 'preach', 'left', 'down', 'right');
  const { out } = await flatulans('--seed 7', ['U', '  ', ' l ', 'd\r', 'r']);
  expect(out).toContain(sim.text());
  expect(out).toContain(`Health: ${sim.stats().health}  Flatulans: ${sim.stats().flatulans}  Turns: 5`);
});

it('asks again after anything else, at no cost', async () => {
  const { out } = await flatulans('', ['up', 'constructor', 'u']);
  expect(out.match(/not a command/g)).toHaveLength(2);
  expect(out.match(/Turns: \d+/g)).toEqual(['Turns: 0', 'Turns: 1']);
});

it.each([[['Q', 'u']], [[]]])('quits on %j', async (lines) => {
  const { code, out } = await flatulans('', lines);
  expect(code).toBe(0);
  expect(out).toMatch(/Turns: 0\n.*\nYou quit\.\n$/);
});

it.each([
  ['--flatulans 0', [], 'You won.'],
  ['--rows 1 --columns 2 --flatulans 1', Array(12).fill(''), 'You won.'],
  ['--rows 1 --columns 2 --flatulans 12', ['u', 'u'], 'You lost.'],
])('closes with the verdict for %s', async (args, lines, verdict) => {
  expect((await flatulans(args, lines)).out.trimEnd().split('\n').at(-1)).toContain(verdict);
});

it.each([
  ['--rows 21', '"rows" must be a whole number from 1 to 20, not 21'],
  ['--columns wide', 'not "wide"'],
  ['--seed x', '--seed must be a whole number'],
  ['--rows 1 --columns 1', 'no room'],
  ['--gas', "Unknown option '--gas'"],
])('refuses %s', async (args, cause) => {
  expect(await flatulans(args, [])).toEqual({ code: 2, out: '', err: expect.stringContaining(cause) });
});
