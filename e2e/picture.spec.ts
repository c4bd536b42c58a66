import { expect, test } from './support/devices.fixture.ts';
import { botRun, GAMES } from './support/games.fixture.ts';
import { playYard } from './support/harness.fixture.ts';
import { coloursOf, photograph } from './support/pixels.fixture.ts';

test.use({ viewport: { width: 481, height: 333 } });

const [GREEN, WHITE, BLACK] = [0x00ff00, 0xffffff, 0x000000];

/** The player answers with a new canvas, and then removes the old one. */
async function loseAndRestoreContext(page) {
  const old = await page.locator('canvas').elementHandle();
  await page.locator('canvas').evaluate(async (canvas) => {
    const next = (type) =>
      new Promise((resolve) => canvas.addEventListener(type, () => setTimeout(resolve), { once: true }));
    const extension = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
    extension.loseContext();
    await next('webglcontextlost');
    await window.showFrames(1, 0);
    extension.restoreContext();
    await next('webglcontextrestored');
  });
  await expect.poll(() => old.evaluate((canvas) => canvas.isConnected)).toBe(false);
}

/** A screenshot makes the browser lay the page out, and the next frame then draws the picture at its final size. */
async function settledPicture({ player, display }) {
  await photograph(player.root);
  await display.frames();
  return photograph(player.root);
}

for (const backend of ['webgl', 'canvas']) {
  for (const deviceScaleFactor of [1, 1.5, 2]) {
    test.describe(`on ${backend} at a pixel ratio of ${deviceScaleFactor}`, () => {
      test.use({ backend, deviceScaleFactor });

      test('scaled tiles have no seams', async ({ page, player, display }) => {
        for (const zoom of [1.25, 2.37]) {
          await playYard(player, `?zoom=${zoom}&bare`);
          await page.keyboard.down('KeyS');
          await page.keyboard.down('KeyD');
          await display.frames(3, 0.083);
          expect(await coloursOf(player.root)).toEqual([GREEN]);
        }
      });
    });
  }
}

test('tiles, text and light come back after WebGL is lost twice', async ({ page, player, display }) => {
  await playYard(player, '?dark');
  await display.frames(2);
  await player.menu();
  const before = await settledPicture({ player, display });
  const colours = await coloursOf(player.root);
  expect(colours).toEqual(expect.arrayContaining([WHITE, BLACK]));
  expect(colours.length).toBeGreaterThan(50);
  for (const time of ['first', 'second']) {
    await loseAndRestoreContext(page);
    await display.frames();
    expect(before.equals(await photograph(player.root)), `the ${time} time`).toBe(true);
  }
});

for (const game of GAMES) {
  const show = async ({ player, display }) => {
    await player.open(game.id);
    await player.drop('run.tickloom', botRun(game, { seed: 7 }, game.clock === 'turns' ? 5 : 4 * game.clock).file);
    await player.shows('timeline');
    // The timeline shows how far indexing has come, and a frame is sure to index only one checkpoint.
    await display.frames(8);
    expect((await coloursOf(player.root)).length).toBeGreaterThan(10);
  };

  test(`${game.id} comes back after WebGL is lost`, async ({ page, player, display }) => {
    await show({ player, display });
    const before = await settledPicture({ player, display });
    await loseAndRestoreContext(page);
    await display.frames();
    expect(before.equals(await photograph(player.root))).toBe(true);
  });

  test.describe('without WebGL', () => {
    test.use({ backend: 'canvas' });

    test(`${game.id} is drawn on a plain canvas`, async ({ page, player, display }) => {
      await show({ player, display });
      expect(await page.locator('canvas').evaluate((canvas) => canvas.getContext('2d') !== null)).toBe(true);
    });
  });
}
