import { readRecording, verifyRecording } from '@tickloom/core';
import flatulans from '@tickloom/flatulans';
import pacman from '@tickloom/pacman';
import yard from './harness/yard.ts';
import { expect, test } from './support/devices.fixture.ts';
import { botRun, EASY_WIN, flatulansKeys, GAMES } from './support/games.fixture.ts';
import { playYard } from './support/harness.fixture.ts';
import { photograph } from './support/pixels.fixture.ts';

test.use({ backend: 'canvas', reducedMotion: 'reduce', viewport: { width: 720, height: 480 } });

test('a held key rewinds, and play goes on from where it is let go', async ({ page, player, display }) => {
  await playYard(player);
  await page.keyboard.down('ArrowRight');
  await display.frames(21);
  await page.keyboard.up('ArrowRight');
  await page.keyboard.down('Backspace');
  await display.frames(5);
  await expect(page.getByText('Rewinding')).toBeVisible();
  await player.standsAt(19);
  await page.keyboard.up('Backspace');
  await display.frames(3);
  await player.standsAt(25);
  await expect(player.figure('rights')).toHaveText('19');
  expect((await player.recording()).rewound).toBe(true);
});

test('a tap undoes one turn, and a win after it is marked in the scores', async ({ page, player }) => {
  const keys = flatulansKeys(EASY_WIN);
  await player.play(`flatulans?seed=${EASY_WIN.seed}&preset=easy`);
  await player.press('Space', 'Space', 'Backspace');
  await player.standsAt(1);
  await player.press('Backspace', ...keys);
  await player.ends();
  await expect(player.dialog).toContainText(`Turns: ${keys.length}, with rewind`);

  await player.menu('Restart');
  await player.press(...keys);
  await player.menu('Scores');
  await expect(player.dialog.getByRole('listitem')).toHaveCount(2);
  await expect(player.dialog.getByRole('listitem').filter({ hasText: 'with rewind' })).toHaveCount(1);
  await expect(page.getByRole('heading', { name: 'Easy' })).toBeVisible();
});

test('the timeline scrubs, steps, plays at any speed and lets you take over', async ({ page, player, display }) => {
  await player.open('pacman');
  await player.drop('run.tickloom', botRun(pacman, { seed: 7 }, 600).file);
  await player.standsAt(600);
  await page.getByRole('slider').fill('250');
  await display.untilPlayer(({ tick }) => tick === '250');
  await player.button('One tick on').click();
  await player.standsAt(251);
  await player.button('One tick back').click();
  await player.standsAt(250);

  await page.getByLabel('Playback speed').selectOption('0.25');
  await player.button('Watch').click();
  await display.frames(2, 0.2);
  await player.standsAt(256);
  await page.getByLabel('Playback speed').selectOption('8');
  await display.frames();
  await player.standsAt(304);

  await player.button('Take over').click();
  await display.frames(3);
  await expect(page.getByText('Press any key')).toBeVisible();
  expect(await player.hash()).toBe(botRun(pacman, { seed: 7 }, 304).hash);
  await player.press('Escape', 'KeyA');
  await display.frames();
  const recording = await player.recording();
  expect(recording).toMatchObject({ rewound: true, state: { tick: 310 } });
  expect(verifyRecording(pacman, recording).divergence).toBeUndefined();
});

test('the end screen has a few choices, waits for tapping to stop, and rewinds', async ({ player, display }) => {
  const keys = flatulansKeys(EASY_WIN);
  await player.play(`flatulans?seed=${EASY_WIN.seed}&preset=easy`);
  await player.press(...keys);
  await player.until(async () => {
    await player.press('Space');
    return player.dialog.isVisible();
  });
  await player.press('Space', 'ArrowRight', 'Enter');
  await expect(player.dialog.getByRole('button')).toHaveText([
    'New game',
    'Restart',
    'Challenge a friend',
    'Rewind',
    'More',
  ]);
  await expect(player.button('New game')).toBeFocused();
  await display.frames(4, 0.25);
  await player.press('ArrowRight', 'ArrowRight', 'ArrowRight', 'Enter');
  await player.shows('play');
  await player.standsAt(keys.length - 1);
});

test('Space and M work from the timeline’s slider, and closing goes back to where it was opened', async ({
  page,
  player,
}) => {
  await player.play('flatulans?seed=7');
  await player.press('Space', 'Space', 'Space', 'Backspace');
  await player.menu('Timeline');
  await page.getByRole('slider').fill('0');
  await player.standsAt(0);
  await player.press('Space');
  await player.display.untilPlayer(({ tick }) => tick === '1');
  await player.press('KeyM');
  await player.shows('menu');
  await player.standsAt(2);
});

test('a recording opens its own game, dropped on the gallery or on another game', async ({ page, player }) => {
  await page.goto('');
  await expect(page.locator('.preview[data-ready=true]').first()).toBeVisible();
  for (const game of [flatulans, pacman]) {
    const { file, hash } = botRun(game, { seed: 7 }, 9);
    await player.drop('run.tickloom', file);
    await expect(page).toHaveURL(new RegExp(`#/play/${game.id}$`));
    await player.shows('timeline');
    expect(await player.hash()).toBe(hash);
  }
});

test('a system that throws is named with its tick, and the file reproduces the error', async ({ player, display }) => {
  const message = 'The system "walk" failed in tick 11: Tripped over a rake.';
  await playYard(player);
  await display.frames(6);
  await player.press('KeyT');
  await player.reads(player.dialog, /stopped/);
  await expect(player.dialog).toContainText(message);
  const verdict = verifyRecording(yard, readRecording(await player.download('Download the recording')));
  expect(verdict).toMatchObject({ tick: 10, error: { message } });
  expect(verdict.divergence).toBeUndefined();

  await player.button('Timeline').click();
  await player.button('Take over').click();
  await player.press('Space');
  await display.frames();
  await player.standsAt(12);
});

test('the inspector is fetched on demand, leaves the game paused, and shows the entity that is clicked', async ({
  page,
  player,
  display,
}) => {
  await playYard(player);
  await display.frames(2);
  const fetched = page.waitForRequest(/inspector/);
  await player.menu('Inspector');
  await fetched;
  const inspector = page.getByRole('region', { name: 'Inspector' });
  await expect(inspector).toContainText(/listen.*µs.*walk.*µs/);
  await display.frames(2);
  await player.standsAt(2);
  await expect(inspector).toContainText(/seed 1 · tick 2 · hash [0-9a-f]{16}/);
  await page.locator('canvas').click();
  await expect(inspector).toContainText(/Position.*x 50.*y 50/);
  await player.button('Close the inspector').click();
  await expect(inspector).toHaveCount(0);
});

for (const game of GAMES) {
  test(`${game.id}, played under the inspector's overlays, verifies in Node`, async ({ page, player, display }) => {
    await player.play(`${game.id}?seed=7`);
    await player.menu('Inspector');
    await page.getByRole('spinbutton', { name: /Entity/ }).fill('1');
    for (const overlay of await page.getByRole('checkbox').all()) await overlay.check();
    await player.button('Take over').click();
    for (const key of ['ArrowLeft', 'ArrowDown', 'ArrowRight', 'ArrowUp']) {
      await page.keyboard.down(key);
      await display.frames(6, 0.25);
      await page.keyboard.up(key);
    }
    const hash = await player.hash();
    const verdict = verifyRecording(game, readRecording(JSON.stringify(await player.recording())));
    expect([verdict.hash, verdict.divergence, verdict.error]).toEqual([hash, undefined, undefined]);
    expect(verdict.tick).toBeGreaterThan(3);
  });
}

test('each of the overlays draws something', async ({ page, player, display }) => {
  await player.open('pacman');
  await player.drop('run.tickloom', botRun(pacman, { seed: 7 }, 400).file);
  await player.shows('timeline');
  await player.menu('Inspector');
  for (const name of ['Colliders', 'Paths', 'Light']) {
    const overlay = page.getByRole('checkbox', { name });
    await overlay.waitFor();
    const look = () => display.frames().then(() => photograph(player.root));
    const plain = await look();
    await overlay.check();
    expect(plain.equals(await look()), name).toBe(false);
  }
});
