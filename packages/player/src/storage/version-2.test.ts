import { verifyRecording } from '@tickloom/core';
import { beforeEach, expect, test } from 'vitest';
import { openDarts } from '../challenge/friends.fixture.ts';
import { openOnlineProfile } from '../online/memory.ts';
import { plant, useFreshStorage } from './browser.fixture.ts';
import { local, shelf, states } from './version-2.fixture.ts';

useFreshStorage();

beforeEach(async () => {
  for (const [key, text] of Object.entries(local)) localStorage.setItem(key, text);
  await plant(shelf);
});

function dropTails() {
  for (const key of Object.keys(local)) if (key.startsWith('tickloom/runs/')) localStorage.removeItem(key);
}

async function continued() {
  const tab = await openDarts();
  await tab.continueGame();
  expect(tab.director.run.firstTick).toBe(0);
  return verifyRecording(tab.view.game, tab.director.run.recording());
}

test('an autosave opens whole, with the tail that a closing page left', async () => {
  expect(await continued()).toEqual(states.closed);
});

test('an autosave opens at its last write without its tail', async () => {
  dropTails();
  expect(await continued()).toEqual(states.written);
});

test('an autosave whose last part is damaged opens from what that write replaced', async () => {
  dropTails();
  await plant({ [Object.keys(shelf).find((key) => key.endsWith('/000002'))]: '{' });
  expect(await continued()).toEqual(states.earlier);
});

test('slots, pad bindings, scores, file names, progress and the online name open whole', async () => {
  const { library, choices, games, director } = await openDarts();
  expect(library.slots.value).toMatchObject([
    { version: 2, seed: 7, tick: states.closed.tick, isFinished: false },
    { version: 2, seed: 3, tick: 2, isFinished: true },
  ]);
  const profile = JSON.parse(local['tickloom/games/darts']);
  expect(choices.preferences.value).toMatchObject(JSON.parse(local['tickloom/preferences']));
  expect(choices.profile.value).toMatchObject(profile);
  expect(openOnlineProfile().read().name).toBe('Zoé');
  games.newGame();
  expect(director.run.origin.carried).toEqual({ Skill: { throws: 209 } });
});
