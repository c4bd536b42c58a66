import flatulans from '@tickloom/flatulans';
import { botRun } from './support/games.fixture.ts';
import { expect, test } from './support/player.fixture.ts';

test.use({ backend: 'canvas', reducedMotion: 'reduce' });

const { file, hash } = botRun(flatulans, { seed: 7 }, 12);
const edited = (change) => JSON.stringify({ ...JSON.parse(file), ...change });
const BAD_FILES = [
  ['', /not valid JSON/],
  [file.slice(0, -40), /cut short/],
  ['{"name":"a package"}', /not a Tickloom recording/],
  [edited({ segments: 'none' }), /damaged. At segments/],
  [edited({ formatVersion: 99 }), /format version 99.*newer/],
  [edited({ game: 'chess' }), /“chess” is not on this site/],
];

function dropOversized(target) {
  return target.evaluate((element) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(32 * 1024 * 1024 + 1)], 'huge.tickloom'));
    element.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
  });
}

test('an unknown page or game is named, with a way to the gallery', async ({ page }) => {
  for (const [address, message] of [
    ['#/shop', /No such page.*#\/shop/],
    ['#/play/', /No such page/],
    ['#/play/%E0%A4%A', /No such game/],
    ['#/play/chess', /no game “chess”.*flatulans/],
  ]) {
    await page.goto(address);
    await expect(page.getByRole('alert')).toContainText(message);
  }
  await page.getByRole('link', { name: 'All games' }).click();
  await expect(page.getByRole('link', { name: 'Flatulans' })).toBeVisible();
});

test('a bad seed or setting in the address is named, and the default game can be played', async ({ player }) => {
  for (const [query, message] of [
    ['seed=<b>x</b>', /seed must be a whole number.*"<b>x<\/b>"/],
    ['seed=99999999999', /seed/],
    ['rows=99', /"Rows" must be .*1 to 20/],
    ['colour=red', /no setting "colour"/],
    ['preset=brutal', /no preset "brutal"/],
    ['rows=1&columns=1', /no room for Flatulans/],
  ]) {
    await player.open(`flatulans?${query}`);
    await expect(player.notice).toContainText(message);
  }
  await player.button('Play').click();
  await expect(player.figure('Flatulans')).toHaveText('20');
  await expect(player.notice).toBeEmpty();
});

test('the settings form names a value out of range, and starts no game until it is mended', async ({
  page,
  player,
}) => {
  await player.play('flatulans?seed=7');
  await player.menu('Settings');
  const count = page.getByRole('spinbutton', { name: /^Flatulans/ });
  for (const text of ['121', '1.5', '']) {
    await count.fill(text);
    await player.button('New game').click();
    await expect(player.dialog.getByRole('alert')).toContainText(/"Flatulans" must be .*0 to 120/);
    await expect(count).toHaveAttribute('aria-invalid', 'true');
  }
  await count.fill('3');
  await player.press('Enter');
  await expect(player.figure('Flatulans')).toHaveText('3');
});

test('the gallery says why it cannot open a file', async ({ page, player }) => {
  await page.goto('');
  await expect(page.locator('.preview[data-ready=true]').first()).toBeVisible();
  for (const [contents, message] of BAD_FILES) {
    await player.drop('bad.tickloom', contents);
    await expect(page.getByRole('alert')).toContainText(message);
  }
  await player.drop('letter.docx', 'Dear all');
  await expect(page.getByRole('alert')).toContainText(/“letter.docx”.*\.tickloom/);
  await dropOversized(page.locator('body'));
  await expect(page.getByRole('alert')).toContainText('over 32 MB');
});

test('a game says why it cannot open a file, and goes on as it was', async ({ player }) => {
  await player.play('flatulans?seed=3');
  await player.press('Space');
  const before = await player.hash();
  const { state } = JSON.parse(file);
  for (const [contents, message] of [...BAD_FILES, [edited({ state: { ...state, reason: 'Edited' } }), /own hash/]]) {
    await player.drop('bad.tickloom', contents);
    await expect(player.notice).toContainText(message);
  }
  await dropOversized(player.root);
  await expect(player.notice).toContainText('over 32 MB');
  expect(await player.hash()).toBe(before);
});

test('a recording opens as an editor or a mail program leaves it', async ({ player }) => {
  await player.open('flatulans');
  await player.drop('run.tickloom.txt', `\ufeff${JSON.stringify(JSON.parse(file), null, 2).replaceAll('\n', '\r\n')}`);
  await player.shows('timeline');
  expect(await player.hash()).toBe(hash);
});
