import { expect, test } from './support/player.fixture.ts';
import { siteAt } from './support/site.fixture.ts';

/** The first garden, in tiles. */
const GARDEN = { width: 13, height: 8 };
/** Spots beside the slugs' way that hold the first garden. */
const SPOTS = [
  { x: 5, y: 2 },
  { x: 3, y: 5 },
  { x: 5, y: 5 },
  { x: 7, y: 5 },
  { x: 7, y: 1 },
];
const TICKS_PER_SECOND = 20;
const SHAKE_SECONDS = 0.2;

const played = test.extend({ baseURL: siteAt('examples/slug-patrol/dist') });
played.use({ backend: 'canvas', viewport: { width: 640, height: 480 } });

/** Clicks a tile. The camera fits the garden, to within a rounding that stays under half a tile at these spots. */
async function clickTile(page, { x, y }) {
  const box = await page.locator('canvas').boundingBox();
  const zoom = Math.min(box.width / GARDEN.width, box.height / GARDEN.height);
  await page.mouse.click(
    box.x + box.width / 2 + (x - (GARDEN.width - 1) / 2) * zoom,
    box.y + box.height / 2 + (y - (GARDEN.height - 1) / 2) * zoom,
  );
}

played('the sheet and the sound file load, and a click plays the sound', async ({ page, player }) => {
  await page.addInitScript(() => {
    const { start } = AudioBufferSourceNode.prototype;
    window.secondsPlayed = [];
    AudioBufferSourceNode.prototype.start = function (...times) {
      secondsPlayed.push(this.buffer.duration);
      start.apply(this, times);
    };
  });
  const files = [/sheet.*\.png$/, /shake.*\.wav$/].map((name) => page.waitForResponse(name));
  await player.play('?seed=1');
  for (const file of await Promise.all(files)) expect(file.status()).toBe(200);

  await player.waitTicks(1);
  await clickTile(page, SPOTS[0]);
  await player.waitTicks(2);
  await expect.poll(() => page.evaluate('secondsPlayed')).toContainEqual(expect.closeTo(SHAKE_SECONDS));
});

played('the arrows steer a cursor, and Enter presses under it', async ({ page, player }) => {
  await player.play('?seed=1');
  // Three seconds take the cursor from the middle to the edge, however long a frame is.
  await player.hold('ArrowRight', 3 * TICKS_PER_SECOND);
  await page.keyboard.press('Enter');
  await player.waitTicks(2);
  const { commands } = (await player.recording()).segments[0];
  expect(commands).toHaveLength(1);
  const [[, , { values }]] = commands;
  expect(values.x).toBeGreaterThanOrEqual(GARDEN.width - 1);
});

played('the mouse wins the first garden, and rewind brings it back', async ({ page, player }) => {
  await player.play('?seed=1');
  await player.waitTicks(1);
  // All the clicks fall between two ticks, and each must still land where it was made.
  for (const spot of SPOTS) await clickTile(page, spot);
  await player.waitTicks(SPOTS.length);

  const { Position, Shaker } = (await player.recording()).state.components;
  const rows = Shaker.entities.map((shaker) => Position.entities.indexOf(shaker));
  expect(rows.map((row) => ({ x: Position.fields.x[row], y: Position.fields.y[row] }))).toEqual(SPOTS);

  await player.button('Resume').click();
  await player.reads(player.hud, /garden\s*2/i);
  await page.keyboard.down('Backspace');
  await player.reads(player.hud, /garden\s*1/i);
});
