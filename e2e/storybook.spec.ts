import { test as base, expect } from '@playwright/test';
import { siteAt } from './support/site.fixture.ts';

/** Enough for ticks to have run. Every fault on the way counts. */
const FRAMES_TO_WATCH = 10;

const test = base.extend({
  baseURL: siteAt('apps/storybook/dist'),
  /** What has been thrown or logged as an error. A test fails if any are left. */
  errors: [
    async ({ page }, use) => {
      const errors = [];
      page.on('pageerror', (error) => errors.push(error.message));
      page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
      await page.addInitScript(installPixelReader);
      await use(errors);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],
});

test.use({ viewport: { width: 420, height: 240 } });

function installPixelReader() {
  const { getContext } = HTMLCanvasElement.prototype;
  // Otherwise a WebGL canvas can be read only in the frame that drew it.
  HTMLCanvasElement.prototype.getContext = function (type, options) {
    return getContext.call(this, type, { ...options, preserveDrawingBuffer: true });
  };
  window.readPictures = async () => {
    await new Promise(requestAnimationFrame);
    return Array.from(document.querySelectorAll('#storybook-root :is(canvas, img)'), (picture) => {
      const { width, height } = picture;
      const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
      context.drawImage(picture, 0, 0, width, height);
      return context.getImageData(0, 0, width, height);
    });
  };
}

async function watchFrames(page) {
  await page.evaluate(async (frames) => {
    for (let frame = 0; frame < frames; frame++) await new Promise(requestAnimationFrame);
  }, FRAMES_TO_WATCH);
}

/** Waits until the story shows more than one colour, or has failed. */
async function waitForPicture(page, errors, id) {
  const isPainted = () =>
    page.evaluate(async () =>
      (await readPictures()).some(({ data }) => data.some((byte, index) => byte !== data[index % 4])),
    );
  const options = { message: `${id} is blank`, intervals: [50] };
  await expect.poll(async () => errors.length > 0 || isPainted(), options).toBe(true);
}

async function open(page, errors, id, query = '') {
  await page.goto(`iframe.html?viewMode=story&id=${id}${query}`);
  await waitForPicture(page, errors, id);
}

/** Goes to another story as the sidebar does: without a reload, so the one that is left must clean up. */
async function switchTo(page, errors, id) {
  await page.evaluate(
    (storyId) =>
      new Promise((resolve) => {
        const channel = window.__STORYBOOK_ADDONS_CHANNEL__;
        channel.on('storyFinished', (finished) => finished.storyId === storyId && resolve());
        channel.on('storyMissing', resolve);
        channel.emit('setCurrentStory', { storyId, viewMode: 'story' });
      }),
    id,
  );
  await waitForPicture(page, errors, id);
}

/** The mean red, green and blue of the 9 x 9 pixels around a point. */
function colourAt(page, point) {
  return page.evaluate(async ({ x, y }) => {
    const [{ data, width }] = await readPictures();
    const sum = [0, 0, 0];
    for (let row = y - 4; row <= y + 4; row++) {
      for (let at = (row * width + x - 4) * 4; at < (row * width + x + 5) * 4; at++) sum[at % 4] += data[at];
    }
    return { red: sum[0] / 81, green: sum[1] / 81, blue: sum[2] / 81 };
  }, point);
}

test('every story draws a picture without an error', async ({ page, request, errors }) => {
  test.slow();
  const { entries } = await (await request.get('index.json')).json();
  const stories = Object.values(entries).filter(({ type }) => type === 'story');
  expect(stories.length).toBeGreaterThan(0);
  for (const [index, { id }] of stories.entries()) {
    await test.step(id, async () => {
      await (index === 0 ? open : switchTo)(page, errors, id);
      await watchFrames(page);
      expect.soft(errors.splice(0), id).toEqual([]);
    });
  }
});

test('a page of the manual has controls and a usage snippet', async ({ page }) => {
  for (const [id, control, call] of [
    ['renderer-maze-walls--docs', 'glow', 'mazeWallLayer(args)'],
    ['games-flatulans--docs', 'preset', 'mountPreview(element, view'],
  ]) {
    await page.goto(`iframe.html?viewMode=docs&id=${id}`);
    await expect(page.getByRole('cell', { name: control, exact: true }).first()).toBeVisible();
    await page.getByText('Show code').first().click();
    await expect(page.locator('pre.prismjs').first()).toContainText(call);
  }
});

test('a drag draws a wall and another erases it', async ({ page, errors }) => {
  await open(page, errors, 'systems-pathfind--draw-walls', '&args=followers:1;distances:!false');
  const spot = { x: 90, y: 210 };
  const isStone = async () => {
    const { green, blue } = await colourAt(page, spot);
    return blue > green;
  };
  for (const becomesStone of [true, false]) {
    expect(await isStone()).toBe(!becomesStone);
    // The tile under the press decides between drawing and erasing, so the drag starts on the one that is checked.
    await page.mouse.move(spot.x, spot.y);
    await page.mouse.down();
    await page.mouse.move(spot.x + 1, spot.y);
    await expect.poll(isStone).toBe(becomesStone);
    await page.mouse.up();
  }
});

for (const [id, here, there] of [
  ['systems-light--drag-a-light', { x: 370, y: 210 }, { x: 70, y: 70 }],
  ['renderer-light--flood', { x: 84, y: 96 }, { x: 84, y: 144 }],
]) {
  test(`the pointer leads the light of ${id}`, async ({ page, errors }) => {
    const brightnessAt = async (spot) => (await colourAt(page, spot)).red;
    await open(page, errors, id, '&args=reach:2;portal:0');
    await page.mouse.move(here.x, here.y);
    await page.mouse.down();
    await expect.poll(() => brightnessAt(here)).toBeGreaterThan(50);
    expect(await brightnessAt(there)).toBeLessThan(25);
    await page.mouse.move(there.x, there.y);
    await expect.poll(() => brightnessAt(there)).toBeGreaterThan(50);
    expect(await brightnessAt(here)).toBeLessThan(25);
  });
}
