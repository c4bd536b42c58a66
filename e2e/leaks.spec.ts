import { expect, test } from './support/devices.fixture.ts';

test.use({ viewport: { width: 320, height: 320 } });

const LAUNCHES = 50;
/** Pixi's shared pools point at the sources of the last frame that was drawn, which are more or fewer from game to game. */
const ALLOWANCE = { HTMLCanvasElement: 8 };
const WATCHED = ['HTMLCanvasElement', 'WebGL2RenderingContext', 'WebGLTexture', 'ResizeObserver', 'IDBDatabase'];

/** Plays a turn and leaves, for a page that has no pictures of its own. */
function launchAndLeave(page, times) {
  return page.evaluate(async (times) => {
    async function until(selector, isThere = true) {
      while (Boolean(document.querySelector(selector)) !== isThere)
        await new Promise((resolve) => setTimeout(resolve, 5));
    }
    for (let launch = 0; launch < times; launch++) {
      location.hash = '#/play/flatulans?seed=7';
      await until('[data-screen=start]');
      document.querySelector('[type=submit]').click();
      await until('[data-screen=play]');
      document.activeElement.dispatchEvent(new KeyboardEvent('keydown', { code: 'Space', bubbles: true }));
      await window.showFrames(2, 0.1);
      await until('[data-tick="1"]');
      location.hash = '#/nowhere';
      await until('.tl-player', false);
    }
  }, times);
}

/** Counts what garbage collection cannot free. */
async function census(session) {
  await session.send('Runtime.evaluate', { expression: 'showFrames(2, 0.1)', awaitPromise: true });
  await session.send('HeapProfiler.collectGarbage');
  const counts = { listeners: (await session.send('Memory.getDOMCounters')).jsEventListeners };
  const objectGroup = 'census';
  for (const name of WATCHED) {
    const { result } = await session.send('Runtime.evaluate', { expression: `${name}.prototype`, objectGroup });
    const { objects } = await session.send('Runtime.queryObjects', { prototypeObjectId: result.objectId, objectGroup });
    counts[name] = Number(/\d+/.exec(objects.description)[0]);
  }
  await session.send('Runtime.releaseObjectGroup', { objectGroup });
  return counts;
}

test(`after ${LAUNCHES} launches and exits, listeners, canvases and textures are back at their baseline`, async ({
  page,
  context,
  display,
}) => {
  test.slow();
  const session = await context.newCDPSession(page);
  await page.goto('#/nowhere');
  // The first games fill the caches that last for the page.
  await launchAndLeave(page, 2);
  await display.frames();
  const baseline = await census(session);
  await launchAndLeave(page, LAUNCHES);
  const grown = async () =>
    Object.entries(await census(session)).filter(([name, count]) => count > baseline[name] + (ALLOWANCE[name] ?? 0));
  await expect.poll(grown, { message: JSON.stringify(baseline) }).toEqual([]);
  await expect(page.locator('canvas')).toHaveCount(0);
});
