import { expect, test } from './support/devices.fixture.ts';
import { openModulePage } from './support/module-page.fixture.ts';

test.use({ backend: 'canvas', viewport: { width: 640, height: 360 } });
test.beforeEach(async ({ page, player }) => {
  await openModulePage(page, 'e2e/harness/towers.ts');
  await player.button('Play').click();
  await player.shows('play');
  await player.waitTicks(1);
});

const shows = (player, towers) => player.reads(player.figure('Towers'), new RegExp(`^${towers}$`));

test('clicks send commands, which survive a reload and can be rewound', async ({ page, player }) => {
  const picture = page.locator('canvas');
  await picture.click();
  await player.waitTicks(20);
  await picture.click({ button: 'right' });
  await shows(player, '4,2 0,0');
  await player.button('Sell all').click();
  await shows(player, 'none');
  await expect(page.getByRole('application')).toBeFocused();

  await page.reload();
  await player.button('Continue').click();
  await player.shows('play');
  await page.keyboard.down('Backspace');
  await shows(player, '4,2');
  await page.keyboard.up('Backspace');
  await picture.click();
  await shows(player, '4,2 4,2');
});

test('the keyboard and a gamepad click with the cursor', async ({ player, gamepad }) => {
  await player.press('Enter');
  await shows(player, '4,2');
  await player.hold('ArrowLeft', 10);
  await gamepad.press('a');
  await shows(player, '4,2 [0-3],2');
});
