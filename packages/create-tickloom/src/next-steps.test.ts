import { expect, it } from 'vitest';
import { nextSteps } from './next-steps.ts';

it.each([
  ['linux', 'games/owl', 'cd games/owl'],
  ['linux', '-owl', 'cd ./-owl'],
  ['darwin', "Bob's $game", "cd 'Bob'\\''s $game'"],
  ['win32', 'games/owl', 'cd games\\owl'],
  ['win32', '..\\owl', 'cd ..\\owl'],
  ['win32', "Bob's cat & mouse", 'cd "Bob\'s cat & mouse"'],
  ['win32', 'D:\\My Games\\owl', 'pushd "D:\\My Games\\owl"'],
  ['win32', '%PATH% $home', "(open a terminal in the game's folder)"],
] as const)('on %s, enters %j with %j', (platform, folder, command) => {
  expect(nextSteps(folder, platform)).toEqual([command, 'npm install', 'npm start']);
});

it('stays in the current folder', () => {
  expect(nextSteps('.', 'linux')).toEqual(['npm install', 'npm start']);
});
