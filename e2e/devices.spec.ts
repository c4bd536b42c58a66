import { playBakery } from './support/bakery.fixture.ts';
import { takeOverFrames } from './support/display.fixture.ts';
import { playYard } from './support/harness.fixture.ts';
import { coloursOf } from './support/pixels.fixture.ts';
import { expect, PlayerPage, test } from './support/player.fixture.ts';

const viewport = { width: 640, height: 400 };
/** A hat at rest, as browsers report it. */
const HAT_REST = 9 / 7;

test.use({ viewport, backend: 'canvas' });

/** Shows a gamepad with no mapping, whose first axis rests at -1 and whose D-pad is a hat on axis 9. */
async function showOddPad({ page, display }, moved = {}, down = []) {
  const axes = Object.assign([-1, 0, 0, 0, 0, 0, 0, 0, 0, HAT_REST], moved);
  const buttons = Array.from({ length: 12 }, (_, button) => ({ pressed: down.includes(button) }));
  await page.evaluate((pad) => Object.assign(navigator, { getGamepads: () => [pad] }) && 0, {
    id: 'Odd pad',
    index: 0,
    mapping: '',
    axes,
    buttons,
  });
  await display.frames(2);
}

test("Keys binds a gamepad's buttons, axes and hats, and they last", async ({ page, player }) => {
  await playBakery(player);
  await showOddPad(player);
  await player.menu('Keys');
  const pad = page.getByRole('region', { name: 'Gamepad: Odd pad' });
  for (const [purpose, moved, down, name] of [
    ['Down', { 3: 1 }, [], 'Axis 4 +'],
    ['Talk', { 9: -1 }, [], 'D-pad: Up'],
    ['Wave', {}, [7], 'Button 8'],
  ]) {
    await pad.getByRole('button', { name: `${purpose}:` }).click();
    await showOddPad(player, moved, down);
    await showOddPad(player);
    await expect(pad.getByRole('button', { name: `${purpose}:` })).toHaveText(name);
  }

  await playBakery(player);
  await showOddPad(player);
  await expect(player.figure('steps')).toHaveText('0');
  await showOddPad(player, { 3: 1 });
  await player.reads(player.figure('steps'), /[1-9]/);
  await showOddPad(player, { 9: -1 });
  await expect(page.locator('.tl-talk')).toContainText('flour');
});

test('a game plays in a page that forbids gamepads', async ({ page, player }) => {
  await playBakery(player);
  const body = await page.evaluate(async () => (await fetch(location.href)).text());
  const headers = { 'content-type': 'text/html', 'permissions-policy': 'gamepad=()' };
  await page.route('**/index.html', (route) => route.fulfill({ body, headers }));
  await page.reload();
  await expect(page.evaluate(() => navigator.getGamepads())).rejects.toThrow(/permissions policy/i);
  await player.button('Play').click();
  await player.hold('ArrowDown', 4);
  await player.reads(player.figure('steps'), /[1-9]/);
});

test('music stops in the menu, and can be set by ear in Options', async ({ page, player }) => {
  await page.addInitScript(() => {
    const { start, stop } = AudioBufferSourceNode.prototype;
    window.loops = new Set();
    Object.assign(AudioBufferSourceNode.prototype, {
      start(...times) {
        if (this.loop) window.loops.add(this);
        start.apply(this, times);
      },
      stop(...times) {
        window.loops.delete(this);
        stop.apply(this, times);
      },
    });
  });
  const plays = (count) => player.until(async () => (await page.evaluate(() => window.loops.size)) === count);
  await playBakery(player);
  await plays(1);
  await player.menu();
  await plays(0);
  await player.menu('Options');
  await plays(1);
  await page.getByRole('slider', { name: 'Music' }).fill('0');
  await plays(0);
});

test('after crashes of the GPU process the game pauses, and goes on with a plain canvas', async ({
  playwright,
  launchOptions,
  baseURL,
}) => {
  // A browser of its own, since this one will have no WebGL afterwards.
  const browser = await playwright.chromium.launch(launchOptions);
  try {
    const page = await browser.newPage({ viewport, baseURL });
    await page.addInitScript(takeOverFrames);
    const player = new PlayerPage(page);
    const session = await browser.newBrowserCDPSession();
    const backends = () =>
      page
        .locator('canvas')
        .evaluateAll((all) => all.map((canvas) => (canvas.getContext('2d') ? 'canvas' : 'webgl')).join());
    await playYard(player, '?bare');
    expect(await backends()).toBe('webgl');

    async function crashAndGoOn(comesBack) {
      await session.send('Browser.crashGpuProcess');
      await player.shows('menu');
      await comesBack();
      await player.button('Resume').click();
      await player.waitTicks(2);
      expect(await coloursOf(player.root)).toEqual([0x00ff00]);
    }

    // Chromium gives WebGL back after the first crash, and not after the second.
    const first = await page.locator('canvas').elementHandle();
    await crashAndGoOn(() => expect.poll(() => first.evaluate((canvas) => canvas.isConnected)).toBe(false));
    expect(await backends()).toBe('webgl');
    await crashAndGoOn(() => player.until(async () => (await backends()) === 'canvas'));
  } finally {
    await browser.close();
  }
});
