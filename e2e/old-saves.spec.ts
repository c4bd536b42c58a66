import { loadHarness } from './support/harness.fixture.ts';
import { expect, test } from './support/player.fixture.ts';

test.use({ backend: 'canvas', viewport: { width: 720, height: 480 } });

/** Builds of the beads game, as functions that run in the page. */
const BUILDS = {
  released: () => ({ digest: 'released' }),
  retouched: () => ({ digest: 'retouched' }),
  tuned: ({ systems }) => ({ digest: 'tuned', systems: [...systems, ...systems] }),
  withoutItsResource: () => ({ digest: 'broken', uses: [], carry: [], systems: [], stats: () => ({}) }),
};

async function open(player, build, shell = {}) {
  await loadHarness(player.page, '?games=0');
  await player.page.evaluate(`{
    const { game } = harness.beads;
    const element = document.querySelector('main').appendChild(document.createElement('div'));
    const view = { ...harness.beads, shell: ${JSON.stringify(shell)}, game: { ...game, ...(${build})(game) } };
    window.mounted = harness.mountGame(element, view);
    mounted.ready;
  }`);
}

async function play(player, ...keys) {
  await open(player, BUILDS.released);
  await player.button('Play').click();
  for (const key of keys) {
    await player.press(key);
    await player.waitTicks(2);
  }
}

test('a save and progress that an update cannot read are explained and kept', async ({ page, player }) => {
  await play(player, 'Space');
  await player.menu('Save and load');
  await expect(player.button('Load Autosave')).toBeVisible();

  await open(player, BUILDS.withoutItsResource);
  await expect(player.notice).toContainText('Some of your progress is from another version');
  await player.button('Continue').click();
  await expect(player.notice).toContainText('“Autosave” is from another version of the game');
  await expect(player.button('Play')).toBeFocused();
  await page.getByText('Details').click();
  await expect(page.getByText('convert older saves in "migrate"')).toBeVisible();
  const { state } = JSON.parse(await player.download('Download the save'));
  expect(state.resources.Χάντρες).toEqual({ πλήθος: 1 });

  await open(player, BUILDS.withoutItsResource, { start: 'page' });
  const hasContinued = await page.evaluate(() => {
    const title = document.body.appendChild(document.createElement('section'));
    title.style.cssText = 'position: fixed; inset: 0; background: navy';
    return mounted.continueGame();
  });
  expect(hasContinued).toBe(false);
  expect(await player.download('Download the save'), 'over a page’s own title screen').toContain('"beads"');

  await open(player, BUILDS.released);
  await player.button('Continue').click();
  await player.standsAt(state.tick);
  await expect(player.notice).toBeEmpty();
});

test('a score and a replay say which version they are from, once the game plays another way', async ({ player }) => {
  await play(player, 'Space', 'KeyV');
  await player.ends();
  await player.display.frames(8, 0.25);
  await player.menu('Save and load');
  await expect(player.button('Load Autosave')).toBeVisible();

  await open(player, BUILDS.retouched);
  await player.menu('Scores');
  const stored = () => player.page.evaluate(() => localStorage.getItem('tickloom/games/beads'));
  await expect.poll(stored).toContain('retouched');
  await expect(player.dialog.getByRole('listitem')).toHaveText([/^Χάντρες 1(?!version)/]);

  await open(player, BUILDS.tuned);
  await player.menu('Scores');
  await expect(player.dialog.getByRole('listitem')).toContainText('version 1, before an update');
  await player.menu('Save and load');
  await player.button('Load Autosave').click();
  await player.shows('menu');
  await expect(player.dialog).toContainText('You win!');
  await player.menu('Timeline');
  await player.reads(player.dialog, /Part of this game was played in version 1, before an update\./);
});
