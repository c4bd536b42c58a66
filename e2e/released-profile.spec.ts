import { readFileSync } from 'node:fs';
import { openRun, readRecording } from '@tickloom/core';
import flatulans from '@tickloom/flatulans';
import pacman from '@tickloom/pacman';
import { expect, test } from './support/player.fixture.ts';

test.use({ backend: 'canvas', reducedMotion: 'reduce', viewport: { width: 720, height: 480 } });

/** All that a browser held after the first release was played in it, and the hashes that its menu showed. Never edit it. */
const profile = JSON.parse(readFileSync(new URL('support/released-profile.json', import.meta.url), 'utf8'));

/** Checks the state against that of the stored save which had a hash in the release. Today's rules migrate both. */
async function standsAtSave(player, game, releasedHash) {
  const texts = Object.values(profile.shelf).filter((value) => typeof value === 'string');
  const saves = texts.map((text) => readRecording(text));
  const save = saves.find(({ segments }) => segments.at(-1).checkpoints.at(-1)[1] === releasedHash);
  const shown = readRecording(JSON.stringify(await player.recording()));
  expect(openRun(game, shown).simulation.hash()).toBe(openRun(game, save).simulation.hash());
}

async function restore({ local, shelf }) {
  for (const [key, text] of Object.entries(local)) localStorage.setItem(key, text);
  const request = indexedDB.open('tickloom');
  request.onupgradeneeded = () => {
    const store = request.result.createObjectStore('shelf');
    for (const [key, value] of Object.entries(shelf)) {
      store.put(value.bytes ? { ...value, bytes: Uint8Array.from(value.bytes) } : value, key);
    }
  };
  await new Promise((resolve) => request.addEventListener('success', resolve));
  request.result.close();
}

test('a browser profile that the first release wrote opens whole', async ({ page, player }) => {
  const saves = page.getByRole('list', { name: 'Saves' }).getByRole('listitem');
  await page.goto('#/nowhere');
  await page.evaluate(restore, profile);

  await test.step('the gallery has its score, and continues its autosave', async () => {
    await page.goto('#/');
    await expect(page.getByRole('listitem').filter({ hasText: 'Flatulans' })).toContainText(/Best \d+.*Easy/);
    await player.button('Continue Flatulans').click();
    await player.shows('play');
    await standsAtSave(player, flatulans, profile.hashes.flatulans);
  });

  await test.step('keys, settings, options and scores are as they were', async () => {
    await player.menu('Keys');
    await expect(player.button('Preach: E')).toBeVisible();
    await player.menu('Settings');
    await expect(page.getByLabel('Rows')).toHaveValue('12');
    await player.menu('Options');
    await expect(page.getByLabel('Volume', { exact: true })).toHaveValue('0.3');
    await expect(page.getByLabel('Game speed')).toHaveValue('0.75');
    await player.menu('Scores');
    await expect(player.dialog).toContainText(/Easy.*Turns \d+/);
  });

  await test.step('the autosave goes on in its slot, with its history, and the named save stays', async () => {
    await player.menu('Resume');
    await player.press('Backspace', 'KeyE', 'KeyE');
    await page.reload();
    await player.menu('Save and load');
    await expect(saves).toHaveText([/^Autosave.*turn 4/, /^Before the end.*turn 1/]);
    await player.button('Load Before the end').click();
    await player.shows('play');
    await standsAtSave(player, flatulans, profile.hashes.named);
  });

  await test.step('a game on an imported map continues, and its file is kept', async () => {
    await player.open('pacman');
    await player.button('Continue').click();
    await player.shows('play');
    await standsAtSave(player, pacman, profile.hashes.pacman);
    await player.menu('Your maps');
    await player.button('Open quiet.ppm').click();
    await expect(player.dialog).toContainText('12 x 7 tiles, 12 dots');
  });
});
