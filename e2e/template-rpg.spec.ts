import { expect } from './support/player.fixture.ts';
import { test } from './support/scaffold.fixture.ts';

/** A little longer than one of the hero's steps takes. */
const STEP_TICKS = 10;

test.use({ viewport: { width: 640, height: 420 }, backend: 'canvas' });

test('the rpg template is played from its first talk to its unlock, in French', async ({ outside, page, player }) => {
  const { game, address } = await outside.build('rpg');
  await page.goto(address);
  await player.button('Play').click();
  await player.menu('Français');
  await player.button('Jouer').waitFor();
  // The choice outlasts the address that the menu led to.
  await page.goto(address);
  await player.button('Jouer').click();
  await player.shows('play');

  async function press(...keys) {
    for (const key of keys) {
      await player.press(key);
      await player.waitTicks(STEP_TICKS);
    }
  }
  const times = (count, key) => Array(count).fill(key);

  await test.step('a walk through a door leads to a talk with choices', async () => {
    await press(...times(4, 'ArrowLeft'), ...times(4, 'ArrowUp'), ...times(3, 'ArrowLeft'), ...times(5, 'ArrowUp'));
    await press('Space', 'Space', 'ArrowDown');
    await expect(page.getByRole('option', { selected: true })).toHaveText('C’est payé combien ?');
    await expect(page.locator('.tl-portrait')).toHaveJSProperty('naturalWidth', 24);
    await press('Space', 'Space');
    await expect(page.getByRole('listitem').filter({ hasText: 'Pièces' })).toContainText('6');
  });

  await test.step("the bot's game, from the command line, is won when it is played on in the browser", async () => {
    const run = (...flags) => game.run('npx', 'tickloom', 'run', '.', '--seed', '1', '--input', 'bot', ...flags);
    const { status, tick } = JSON.parse(await run('--ticks', '10000'));
    expect(status).toBe('won');
    await run('--ticks', String(tick - STEP_TICKS), '--out', 'bot.tickloom');
    await player.drop('bot.tickloom', await game.read('bot.tickloom'));
    await player.shows('timeline');
    await page.getByRole('slider').press('End');
    await player.until(() => player.button('Prendre la main').isEnabled());
    await player.button('Prendre la main').click();
    await player.press('ArrowDown');
    await player.ends();
    await expect(player.dialog).toContainText('La cloche sonne à nouveau.');
  });

  await test.step('the next game has the ember blade for sale', async () => {
    await player.button('Nouvelle partie').click();
    await press(...times(6, 'ArrowRight'), ...times(3, 'ArrowUp'), 'Space', 'Space');
    await expect(page.getByRole('option', { name: 'Lame de braise' })).toContainText('12 pièces');
  });
});
