import AxeBuilder from '@axe-core/playwright';
import flatulans from '@tickloom/flatulans';
import { expect, PHONES, test } from './support/devices.fixture.ts';
import { botRun, EASY_WIN, GAMES } from './support/games.fixture.ts';
import { playYard } from './support/harness.fixture.ts';

test.use({ backend: 'canvas', reducedMotion: 'reduce', viewport: { width: 960, height: 720 } });

async function expectNoViolation(page, where) {
  // The pages have no frames, so axe needs no second tab to gather its results in.
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  expect.soft(found, where).toEqual([]);
}

test('axe passes the gallery and its messages', async ({ page, player }) => {
  await page.goto('');
  await expect(page.locator('.preview[data-ready=true]')).toHaveCount(GAMES.length);
  await player.drop('bad.tickloom', '');
  await player.button('Dismiss').waitFor();
  await expectNoViolation(page, 'gallery');
  await page.goto('#/nowhere');
  await expectNoViolation(page, 'no such page');
});

for (const game of GAMES) {
  test(`axe passes the start screen and HUD of ${game.id}`, async ({ page, player, display }) => {
    await player.open(`${game.id}?seed=7`);
    await expectNoViolation(page, 'start');
    await player.button('Play').click();
    await display.frames(2);
    await expectNoViolation(page, 'play');
  });
}

test('axe passes the menu, its pages, the timeline and the inspector', async ({ page, player }) => {
  await player.play(`flatulans?seed=${EASY_WIN.seed}&preset=easy`);
  const { file } = botRun(flatulans, EASY_WIN);
  await player.drop('won.tickloom', file);
  await player.shows('timeline');
  await player.button('One tick back').click();
  await player.until(() => player.button('Take over').isEnabled());
  await expectNoViolation(page, 'timeline');
  await player.button('Take over').click();
  await player.press('Space');
  await player.ends();
  await expect(player.dialog).toContainText('You win!');
  await expectNoViolation(page, 'end');
  for (const name of ['More', 'Settings', 'Save and load', 'Scores', 'How to play', 'Options', 'Keys']) {
    await player.menu(name);
    await expectNoViolation(page, name);
    await player.closePages();
  }
  await player.menu('Restart');
  await player.menu('Share link');
  await expectNoViolation(page, 'menu and notice');
  await player.menu('Inspector');
  await page.getByRole('spinbutton', { name: /Entity/ }).fill('1');
  await expectNoViolation(page, 'inspector');
});

test('axe passes the crash screen', async ({ page, player, display }) => {
  await playYard(player);
  await player.press('KeyT');
  await display.untilPlayer(({ screen }) => screen === 'crash');
  await expectNoViolation(page, 'crash');
});

test.describe('on a phone', () => {
  test.use(PHONES.upright);

  test('axe passes the touch pad, the details and an importer', async ({ page, player, display }) => {
    await player.play('world-of-ecn?seed=7');
    await display.frames(2);
    await expectNoViolation(page, 'touch pad');
    await player.button('Details').tap();
    await expectNoViolation(page, 'details');
    await player.drop('save.txt', 'Nothing of the kind');
    await expect(player.dialog).toContainText('save.txt');
    await expectNoViolation(page, 'importer');
  });
});

test('Tab passes every control of the menu with a visible ring, and then leaves the game', async ({ page, player }) => {
  await playYard(player);
  await player.menu();
  for (const button of await player.dialog.locator('button:enabled').all()) {
    await expect(button).toBeFocused();
    await expect(button).toHaveCSS('outline-style', 'solid');
    await player.press('Tab');
  }
  await expect(player.root.locator(':focus')).toHaveCount(0);
  await player.button('Resume').focus();
  await player.press('Shift+Tab');
  await expect(page.getByRole('button', { name: 'Remove the first game' })).toBeFocused();
});

test('Flatulans is won by its announcements alone', async ({ page, player }) => {
  const KEYS = { up: 'ArrowUp', down: 'ArrowDown', left: 'ArrowLeft', right: 'ArrowRight' };
  const latest = page.getByRole('log').getByRole('paragraph').last();
  await player.open('flatulans?seed=7&flatulans=4');
  await expect(player.dialog).toHaveAccessibleDescription(/Convert every citizen/);
  await player.press('Enter');
  await expect(page.getByRole('application', { name: /Flatulans/ })).toBeFocused();
  for (let turn = 0; turn < 200; turn++) {
    const heard = await latest.textContent();
    if (!heard.includes('to convert')) break;
    const way = /(?:Close by|Nearest): \d+ at (\w+)/.exec(heard)?.[1];
    await player.press(heard.includes('In earshot') ? 'Space' : KEYS[way]);
  }
  await expect(latest).toContainText('Converted');
  await player.ends();
  await expect(player.dialog).toHaveAccessibleName('You win!');
  await expect(player.dialog).toHaveAccessibleDescription(/Every citizen is converted/);
});
