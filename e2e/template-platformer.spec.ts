import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect } from './support/player.fixture.ts';
import { test } from './support/scaffold.fixture.ts';

const KEYS = { left: 'ArrowLeft', right: 'ArrowRight', up: 'ArrowUp', jump: 'Space' };
const TICK_SECONDS = 1 / 60;
/** A frame plays at most a quarter of a second. */
const MOST_TICKS_A_FRAME = 14;

test.use({ backend: 'canvas', viewport: { width: 640, height: 400 } });

/** Each press and release in a recording's channels, by the tick before it. */
function keystrokesOf(channels) {
  const strokes = Object.entries(channels).flatMap(([action, runs]) => {
    let tick = 0;
    return Array.from({ length: runs.length / 2 }, (_, at) => {
      const stroke = { tick, key: KEYS[action], way: runs[2 * at] ? 'down' : 'up' };
      tick += runs[2 * at + 1];
      return stroke;
    }).concat({ tick, key: KEYS[action], way: 'up' });
  });
  return strokes.sort((a, b) => a.tick - b.tick);
}

async function playTicks(display, ticks) {
  for (let left = ticks; left > 0; left -= MOST_TICKS_A_FRAME) {
    await display.frames(1, Math.min(left, MOST_TICKS_A_FRAME) * TICK_SECONDS);
  }
}

test("a new platformer passes its tests, builds, and is won with its bot's keystrokes", async ({
  outside,
  page,
  player,
}) => {
  const { game, address } = await outside.build('platformer');
  const result = JSON.parse(await game.run('npx', '--no', 'tickloom', 'run', '.', '--out', 'bot.tickloom'));
  const { segments } = JSON.parse(await readFile(join(game.path, 'bot.tickloom'), 'utf8'));
  expect(result.status).toBe('won');

  await page.goto(address);
  await player.button('Play').click();
  await player.shows('play');
  await player.display.frames(1, 0);
  let played = 0;
  for (const { tick, key, way } of keystrokesOf(segments[0].inputs[0])) {
    await playTicks(player.display, tick - played);
    played = tick;
    await page.keyboard[way](key);
  }
  await player.ends();
  await player.standsAt(result.tick);
  await expect(player.dialog).toContainText(`Acorns: ${result.stats.acorns}.`);
});
