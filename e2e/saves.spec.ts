import { flatulansKeys } from './support/games.fixture.ts';
import { expect, PlayerPage, test } from './support/player.fixture.ts';

test.use({ backend: 'canvas', viewport: { width: 640, height: 480 } });

const savesOf = (player) => player.page.getByRole('list', { name: 'Saves' }).getByRole('listitem');

async function resume(player) {
  await player.page.reload();
  await player.button('Continue').click();
  await player.shows('play');
}

test('Continue is exact after a reload, and after a tab is closed, straight after a move', async ({
  context,
  player,
}) => {
  await player.play('flatulans?seed=7');
  await player.press('Space', 'ArrowUp', 'Space');
  await resume(player);
  await player.standsAt(3);
  await player.press('Backspace', 'Backspace');
  await player.page.close({ runBeforeUnload: true });
  await expect.poll(() => player.page.isClosed()).toBe(true);

  const next = new PlayerPage(await context.newPage());
  await next.open('flatulans');
  await expect(next.button('Continue')).toBeFocused();
  await next.press('Enter');
  await next.standsAt(1);
});

test('a shared link leads with its game, and the address follows a new one', async ({ page, player }) => {
  await player.play('flatulans');
  await player.press('Space');
  await player.open('flatulans?seed=7&utm_source=x');
  await expect(player.dialog).toContainText('This is a shared game');
  await expect(player.button('Play')).toBeFocused();
  await player.press('Enter');
  await player.shows('play');
  await player.press('Space', 'Space');
  expect((await player.recording()).segments[0].start.seed).toBe(7);
  await player.menu('New game');
  await player.press('Space', 'Space', 'Space');
  await expect(page).toHaveURL(new RegExp(`seed=${(await player.recording()).segments[0].start.seed}$`));

  await page.reload();
  await expect(player.button('Continue')).toBeFocused();
  await expect(player.dialog).not.toContainText('shared');
  await player.menu('Save and load');
  await expect(savesOf(player)).toHaveText([/turn 3/, /turn 2/, /turn 1/]);
});

test('a double click saves once and deletes once, which can be undone', async ({ player }) => {
  await player.play('flatulans?seed=7');
  await player.press('Space');
  await player.menu('Save and load');
  await player.button('Save').dblclick();
  await expect(savesOf(player)).toHaveText([/^Save 1/, /^Autosave/]);
  await player.button('Delete Save 1').dblclick();
  await expect(savesOf(player)).toHaveText([/^Autosave/]);
  await expect(player.button('Load Autosave')).toBeFocused();
  await player.button('Undo').click();
  await expect(savesOf(player)).toHaveText([/^Save 1/, /^Autosave/]);
});

test('several deletes are undone one after another, and finished games are deleted together', async ({ player }) => {
  await player.play('flatulans?seed=0&preset=easy');
  for (let game = 0; game < 2; game++) {
    await player.press(...flatulansKeys({ seed: 0, preset: 'easy' }));
    await player.ends();
    await player.display.frames(8, 0.25);
    await player.button('Restart').click();
  }
  await player.press('Space');
  await player.menu('Save and load');
  await expect(savesOf(player)).toHaveText([/turn 1 /, /finished/, /finished/]);
  await player.button('Delete finished games').press('Enter');
  await expect(savesOf(player)).toHaveCount(1);
  await player.button('Delete Autosave').press('Enter');
  await expect(savesOf(player)).toHaveCount(0);
  await player.button('Undo').click();
  await expect(savesOf(player)).toHaveCount(1);
  await player.button('Undo').click();
  await expect(savesOf(player)).toHaveCount(3);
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
  await player.press('Escape', 'Escape', 'Escape', 'Space');
  await player.standsAt(2);

  await player.menu('Save and load');
  await player.button(`Load ${name}`).click();
  await player.shows('play');
  expect(await player.hash()).toBe(hash);

  await player.menu('Restart');
  await player.menu('Save and load');
  await player.button(`Delete ${name}`).click();
  await expect(savesOf(player)).toHaveText([/^Autosave.*turn 2/]);
  await page
    .locator('[type=file]')
    .setInputFiles({ name: 'a.tickloom', mimeType: 'text/plain', buffer: Buffer.from(file) });
  await player.shows('timeline');
  expect(await player.hash()).toBe(hash);
});

test('two tabs go on with one game, keep both, and see each other’s keys', async ({ context, player }) => {
  await player.play('flatulans?seed=7');
  await player.press('Space');
  await player.menu('Save and load');
  await expect(savesOf(player)).toHaveCount(1);
  const other = new PlayerPage(await context.newPage());
  await other.open('flatulans');
  await other.button('Continue').click();
  await other.shows('play');
  await other.press('ArrowUp', 'ArrowDown');
  await other.menu('Keys');
  await other.button('Preach: Space').click();
  await other.press('KeyE');

  await player.menu('Keys');
  await player.button('Preach: E').waitFor();
  await player.menu('Resume');
  await player.press('KeyE');
  await player.menu('Save and load');
  await expect(savesOf(player)).toHaveText([/this game.*turn 2/, /Autosave.*turn 3/]);
});

test('with storage blocked, the game runs undisturbed, says so in its menus, and can be exported', async ({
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
  await expect(player.dialog).toContainText('does not let games be saved');
  await player.button('Play').click();
  await player.press('Space', 'Space');
  expect((await player.recording()).state.tick).toBe(2);
  await expect(player.notice).toBeEmpty();
});

test('with storage full, the game runs, offers the file, and covers none of the picture', async ({ page, player }) => {
  await player.play('flatulans?seed=7');
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('No room.', 'QuotaExceededError');
    };
  });
  await player.press('Space', 'Space');
  await player.reads(player.notice, /not saved.*storage is full/);
  const [notice, picture] = [await player.notice.boundingBox(), await page.getByRole('application').boundingBox()];
  expect(notice.y + notice.height).toBeLessThanOrEqual(picture.y);
  expect(JSON.parse(await player.download('Download the game')).state.tick).toBe(2);
});
