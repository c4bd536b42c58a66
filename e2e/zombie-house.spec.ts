import { expect, test } from './support/player.fixture.ts';

test.use({ backend: 'canvas', viewport: { width: 640, height: 400 } });

/** No traps and nobody on his scent. */
const CALM = 'zombie-house?seed=7&smell=0&zombieChance=0&trapChance=0';

const placeIn = ({ state }) => ['x', 'y'].map((axis) => state.components.Position.fields[axis][0]);
const houseIn = ({ state }) => state.resources.TileMap.tiles;

test('walks, and works the menu by keys: cycles, changes a setting, generates and restarts', async ({
  page,
  player,
}) => {
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await player.play(CALM);
  const first = await player.recording();
  await player.menu('Play');

  await test.step('walking and running move him, and running costs stamina', async () => {
    await player.hold(['ArrowLeft', 'KeyW', 'ShiftLeft'], 40);
    await press('Space');
    await player.shows('menu');
    await expect(player.button('Play')).toBeFocused();
    const { state } = await player.recording();
    expect(placeIn({ state })).not.toEqual(placeIn(first));
    expect(state.components.Player.fields.stamina[0]).toBeLessThan(5);
    await player.menu('Play');
  });

  await test.step('Space freezes the world, and the arrows cycle the entries', async () => {
    await player.shows('play');
    await press('Space');
    await player.shows('menu');
    const frozen = await player.tick();
    await player.display.frames(3);
    for (const entry of ['Restart', 'Exit', 'Settings', 'Generate', 'Level 1', 'Level 2']) {
      await press('ArrowRight');
      await expect(player.button(entry)).toBeFocused();
    }
    await press('ArrowLeft', 'ArrowLeft', 'ArrowLeft');
    await expect(player.button('Settings')).toBeFocused();
    expect(await player.tick()).toBe(frozen);
  });

  await test.step('a changed setting goes into the next house', async () => {
    await press('Enter');
    await page.getByLabel('Columns').fill('44');
    await player.button('Back').click();
    await player.menu('Generate');
    await player.shows('play');
  });
  const generated = await player.recording();
  expect([houseIn(first).width, houseIn(generated).width]).toEqual([36, 44]);

  await test.step('Restart puts the same house back as it began', async () => {
    await player.menu('Play');
    await player.hold(['ArrowDown', 'ArrowRight', 'KeyR'], 40);
    await press('Space');
    await player.shows('menu');
    await press('ArrowRight', 'Space');
    await player.shows('play');
    const restarted = await player.recording();
    expect(houseIn(restarted)).toEqual(houseIn(generated));
    expect(placeIn(restarted)).toEqual(placeIn(generated));
    expect(restarted.state.components.Player.fields.stamina).toEqual([5]);
  });
});

test('opens the menu on Restart after a death', async ({ player }) => {
  await player.play('zombie-house?seed=7&smell=12&masterSpeed=10&wanderSpeed=10&chaseSpeed=10&zombieChance=0.2');
  await player.ends();
  await expect(player.dialog).toContainText('caught you');
  await expect(player.button('Restart')).toBeFocused();
});

test('refuses settings that no house can meet, by name', async ({ page }) => {
  await page.goto('#/play/zombie-house?exitDistance=200');
  await expect(page.locator('.tl-notices')).toContainText('"Least walk to the exit (tiles)"');
});
