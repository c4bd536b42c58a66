import { expect, test } from './support/devices.fixture.ts';
import { openHarness, playYard } from './support/harness.fixture.ts';
import { coloursOf } from './support/pixels.fixture.ts';

test.use({ viewport: { width: 720, height: 360 } });

async function startTwo(page) {
  await openHarness(page, '?games=2');
  const games = await page.locator('.tl-player').all();
  for (const game of games) await game.getByRole('button', { name: 'Play' }).click();
  return games;
}

test('destroying one of two games leaves the other drawing', async ({ page, player, display }) => {
  await startTwo(page);
  await display.frames(2);
  await player.button('Remove the first game').click();
  await expect(player.root).toHaveCount(1);
  await page.getByRole('application').focus();
  await page.setViewportSize({ width: 500, height: 300 });
  await player.press('KeyD');
  await display.frames(3);
  await expect(player.figure('rights')).toHaveText('1');
  expect(await coloursOf(player.root)).toEqual(expect.arrayContaining([0x00ff00, 0xffffff]));
});

test.describe('without WebGL', () => {
  test.use({ backend: 'canvas' });

  test('keys and gamepads go to the game that was used last', async ({ page, gamepad }) => {
    const [first, second] = await startTwo(page);
    await page.evaluate(() => document.activeElement.blur());
    await gamepad.hold();
    await page.keyboard.press('Space');
    await gamepad.press('right');
    await expect(first).toContainText(/taps 0.*rights 0/);
    await expect(second).toContainText(/taps 1.*rights 2/);
  });

  test('the mouse feeds the pointer’s axes in tiles, and a click is one press', async ({ page, player, display }) => {
    await playYard(player);
    await display.frames(2);
    const { x, y, width, height } = await page.locator('canvas').boundingBox();
    await page.mouse.click(x + width / 2 + 3 * 32, y + height / 2 - 2 * 32);
    await display.frames(2);
    await expect(player.hud).toContainText(/taps 1.*pointer 53,48/);
  });
});
