import { defineResource } from '@tickloom/core';
import { beforeEach, expect, test } from 'vitest';
import { darts, openDarts } from '../challenge/friends.fixture.ts';
import { plant, useFreshStorage } from './browser.fixture.ts';
import { local, shelf } from './updated-game.fixture.ts';

useFreshStorage();

beforeEach(async () => {
  for (const [key, text] of Object.entries(local)) localStorage.setItem(key, text);
  await plant(shelf);
});

test('scores know their rules, and the language is the chosen one', async () => {
  const { scoreboard, choices } = await openDarts({ game: darts({ digest: 'second' }) });
  expect(scoreboard.scores.map((score) => [score.value, scoreboard.isOfOtherRules(score)])).toEqual([
    [10, false],
    [1, true],
  ]);
  expect(choices.preferences.value.language).toBe('fr');
});

test('progress that was set aside comes back to rules that can read it', async () => {
  const carry = [...darts().carry, defineResource('Medals', { gold: 0 })];
  const { director } = await openDarts({ game: darts({ carry }) });
  expect(director.run.origin.carried).toEqual({ Skill: { throws: 3 }, Medals: { gold: 2 } });
});

test('the save that was loaded last is continued, as a try at its challenge', async () => {
  const tab = await openDarts();
  await tab.continueGame();
  expect([tab.director.run.simulation.stats(), tab.challenges.isAttempt(tab.director.run)]).toEqual([
    { total: 117 },
    true,
  ]);
});
