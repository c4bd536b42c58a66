import { expect, PHONES, test } from './support/devices.fixture.ts';
import { openHarness, playYard } from './support/harness.fixture.ts';

test.use({ backend: 'canvas', viewport: { width: 640, height: 400 } });

/** Keeps the page's audio context in `window.audio`, and counts the tones that it starts. */
function listen(page) {
  return page.addInitScript(() => {
    window.tones = 0;
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        window.audio = this;
      }
    };
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (when) {
      if (this.context === window.audio) window.tones++;
      start.call(this, when);
    };
  });
}

const audioRuns = (page) => expect.poll(() => page.evaluate(() => window.audio?.state)).toBe('running');
const tones = (page) => page.evaluate(() => window.tones);

test('options last over a reload, and hold for every game', async ({ page, player }) => {
  const checked = ['Mute', 'Full screen', 'Show sounds on screen'];
  const chosen = { 'Game speed': '0.50', Motion: 'reduced', 'Touch controls': 'shown' };
  await player.open('flatulans');
  await player.menu('Options');
  await page.getByLabel('Volume').fill('0.3');
  for (const label of checked) await page.getByLabel(label).check();
  for (const [label, value] of Object.entries(chosen)) await page.getByLabel(label).selectOption(value);

  await page.reload();
  await player.play('diggerman');
  await expect(player.button('Squirt')).toBeVisible();
  await expect.poll(() => page.evaluate(() => document.fullscreenElement !== null)).toBe(true);
  await player.menu('Options');
  for (const label of checked) await expect(page.getByLabel(label)).toBeChecked();
  for (const [label, value] of Object.entries({ ...chosen, Volume: '0.3' })) {
    await expect(page.getByLabel(label)).toHaveValue(value);
  }
});

test('half speed halves the ticks, and mute plays nothing', async ({ page, player, display }) => {
  await listen(page);
  await playYard(player);
  await audioRuns(page);
  await player.menu('Options');
  await page.getByLabel('Game speed').selectOption('Half');
  await page.getByLabel('Mute').check();
  await player.press('Escape', 'Escape');
  await display.frames(31);
  await player.standsAt(30);
  expect(await tones(page)).toBe(0);
});

test.describe('audio', () => {
  test.use(PHONES.sideways);

  for (const [name, gesture] of Object.entries({
    key: (page) => page.keyboard.press('KeyA'),
    tap: (page) => page.locator('canvas').tap(),
  })) {
    test(`a ${name} alone starts it, also after an interruption, and no backlog plays`, async ({
      page,
      player,
      display,
    }) => {
      await listen(page);
      await openHarness(page);
      await player.button('Play').evaluate((button) => button.click());
      // The yard beeps once a second.
      for (const heard of [0, 1]) {
        await display.frames(32);
        await gesture(page);
        await audioRuns(page);
        expect(await tones(page)).toBe(heard);
        await display.frames(10);
        await expect.poll(() => tones(page)).toBe(heard + 1);
        await page.evaluate(() => window.audio.suspend());
      }
    });
  }
});
