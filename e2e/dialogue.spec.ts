import AxeBuilder from '@axe-core/playwright';
import { playBakery } from './support/bakery.fixture.ts';
import { expect, PHONES, test } from './support/devices.fixture.ts';

test.use({ backend: 'canvas', viewport: { width: 640, height: 360 } });
test.beforeEach(({ player }) => playBakery(player));

const boxOf = ({ page }) => page.locator('.tl-talk');
const selectedOf = ({ page }) => page.getByRole('option', { selected: true });

/** Presses keys, with a few ticks after each. */
async function type(player, ...keys) {
  for (const key of keys) {
    await player.press(key);
    await player.waitTicks(1);
  }
}

async function expectOnePie(player) {
  await player.waitTicks(4);
  await expect(boxOf(player)).toHaveCount(0);
  const figures = await Promise.all(['pies', 'buns', 'steps'].map((name) => player.figure(name).textContent()));
  expect(figures).toEqual(['1', '0', '0']);
}

test('the keyboard talks and shops, and none of it reaches the game', async ({ page, player }) => {
  await type(player, 'KeyE');
  await expect(boxOf(player)).toContainText('Mind the <b>flour</b>.');
  await type(player, 'KeyE', 'KeyS', 'Enter', 'ArrowDown', 'Space');
  await expect(selectedOf(player)).toHaveText('Cake Sold out');
  await type(player, 'ArrowDown', 'NumpadEnter');
  await expect(selectedOf(player)).toContainText('Pie');
  await type(player, 'Escape');
  await expectOnePie(player);
  await expect(page.getByRole('application')).toBeFocused();
});

test('a gamepad talks and shops', async ({ player, gamepad }) => {
  await gamepad.press('a', 'a', 'down', 'a', 'up', 'a', 'b');
  await expectOnePie(player);
});

test('a question is still open after the menu and a reload, and a rewind takes it back', async ({ page, player }) => {
  await type(player, 'KeyE', 'Enter');
  await player.press('Escape');
  await player.shows('menu');
  await page.reload();
  await player.button('Continue').click();
  await expect(boxOf(player)).toContainText('Hungry?');
  await type(player, 'ArrowDown');
  await expect(selectedOf(player)).toHaveText('Starving');
  await page.keyboard.down('Backspace');
  await player.until(async () => (await boxOf(player).count()) === 0);
});

test('a list that opens under a clicking mouse takes no click until it has paused', async ({ page, player }) => {
  await page.getByRole('application').click();
  await type(player, 'KeyE', 'Enter', 'ArrowDown', 'Enter');
  const bun = page.getByRole('option', { name: 'Bun' });
  await bun.click();
  await player.waitTicks(20);
  await expect(player.figure('buns')).toHaveText('0');
  await bun.click();
  await player.reads(player.figure('buns'), /1/);
});

test('a screen reader is told the words, and gets the choices as a list', async ({ page, player }) => {
  await type(player, 'KeyE', 'Enter');
  await expect(page.locator('[aria-live]', { hasText: 'Baker: Hungry?' })).toBeAttached();
  await type(player, 'ArrowDown', 'Enter', 'ArrowUp');
  const list = page.getByRole('listbox', { name: 'Bakery' });
  await expect(list).toBeFocused();
  await expect(list).toHaveAttribute('aria-activedescendant', await selectedOf(player).getAttribute('id'));
  await expect(selectedOf(player)).toHaveAccessibleDescription('Still warm.');
  const { violations } = await new AxeBuilder({ page }).include('.tl-stage').setLegacyMode().analyze();
  expect(violations).toEqual([]);
});

test.describe('on a phone', () => {
  test.use(PHONES.upright);

  test('a finger talks and shops, and sees a description before it buys', async ({ page, player }) => {
    const pie = page.getByRole('option', { name: 'Pie' });
    for (const target of [
      player.button('Talk'),
      player.button('Read on'),
      page.getByRole('option', { name: 'Starving' }),
      pie,
    ]) {
      await target.tap();
      await player.waitTicks(1);
    }
    await expect(boxOf(player)).toContainText('Still warm.');
    for (const target of [pie, player.button('Close')]) {
      await target.tap();
      await player.waitTicks(1);
    }
    await expectOnePie(player);
  });
});
