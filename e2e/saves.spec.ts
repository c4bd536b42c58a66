import { expect, PlayerPage, test } from './support/player.fixture.ts';

test.use({ backend: 'canvas', viewport: { width: 640, height: 480 } });

const savesOf = (player) => player.page.getByRole('list', { name: 'Saves' }).getByRole('listitem');

/** The ticks of the saves that are on record. */
function storedTicks(page) {
  return page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const database = await done(indexedDB.open('tickloom'));
    const values = await done(database.transaction('shelf').objectStore('shelf').getAll());
    database.close();
    return values.flatMap((value) => value.tick ?? []).sort();
  });
}

async function resume(player) {
  await player.page.reload();
  await player.button('Continue').click();
  await player.shows('play');
}

test('a game saves itself during play, and continues after a reload', async ({ page, player }) => {
  await player.play('flatulans?seed=7');
  await player.press('Space', 'ArrowUp', 'Space');
  await expect.poll(() => storedTicks(page)).toEqual([3]);
  await resume(player);
  await player.standsAt(3);
  await player.press('Backspace');
  await player.standsAt(2);
});

test('a save holds what is on the screen, without the turns that were undone', async ({ player }) => {
  await player.play('flatulans?seed=7');
  await player.press('Space', 'ArrowUp', 'Space', 'Backspace');
  const { before, after } = await player.saveAndResume();
  expect(after).toBe(before);
  await player.standsAt(2);
});

test('a named save is loaded, exported, opened as a file and deleted', async ({ page, player }) => {
  const name = '<i>Mine</i> & "yours"';
  await player.play('flatulans?seed=7');
  await player.press('Space');
  const hash = await player.hash();
  await player.menu('Save and load');
  await page.getByLabel('Name of the new save').fill(name);
  await player.press('Enter');
  await expect(savesOf(player).first()).toContainText(name);
  const file = await player.download(`Export ${name}`);
  await player.press('Escape', 'Escape', 'Space');
  await player.standsAt(2);

  await player.menu('Save and load');
  await player.button(`Load ${name}`).click();
  await player.shows('play');
  expect(await player.hash()).toBe(hash);

  await player.menu('Restart');
  await player.menu('Save and load');
  await player.button(`Delete ${name}`).click();
  await player.button(`Really delete ${name}`).click();
  await expect(savesOf(player)).toHaveText([/^Autosave/]);
  await page
    .locator('[type=file]')
    .setInputFiles({ name: 'a.tickloom', mimeType: 'text/plain', buffer: Buffer.from(file) });
  await player.shows('timeline');
  expect(await player.hash()).toBe(hash);
});

test('a second tab forks the autosave, and both games are kept', async ({ page, context, player }) => {
  await player.play('flatulans?seed=7');
  await player.press('Space', 'KeyM');
  await expect.poll(() => storedTicks(page)).toEqual([1]);
  const other = new PlayerPage(await context.newPage());
  await other.open('flatulans');
  await other.button('Continue').click();
  await other.shows('play');
  await other.press('ArrowUp', 'ArrowDown', 'KeyM');
  await expect.poll(() => storedTicks(page)).toEqual([3]);

  await player.press('Escape', 'Space', 'KeyM');
  await expect(player.notice).toContainText('Another tab');
  await player.menu('Save and load');
  await expect(savesOf(player)).toHaveText([/Autosave \(copy\).*turn 2/, /Autosave.*turn 3/]);
});

test('with storage blocked, the game runs, says that it did not save, and offers the file', async ({
  page,
  player,
}) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException('Access is denied.', 'SecurityError');
    };
    for (const name of ['localStorage', 'indexedDB']) Object.defineProperty(window, name, { get });
  });
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto('');
  await page.getByRole('link', { name: 'Flatulans' }).click();
  await player.button('Play').click();
  await player.press('Space', 'Space');
  await expect(player.notice).toContainText('The game was not saved');
  expect(JSON.parse(await player.download('Download the game')).state.tick).toBe(2);
  await player.press('Space');
  await player.standsAt(3);
});

test('with storage full, the game runs, offers the file, and keeps the last good save', async ({ page, player }) => {
  await player.play('flatulans?seed=7');
  await player.press('Space');
  const hash = await player.hash();
  await expect.poll(() => storedTicks(page)).toEqual([1]);
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('No room.', 'QuotaExceededError');
    };
  });
  await player.press('Escape', 'Space');
  await expect(player.notice).toContainText(/not saved.*storage is full/);
  expect(JSON.parse(await player.download('Download the game')).state.tick).toBe(2);
  await resume(player);
  expect(await player.hash()).toBe(hash);
});
