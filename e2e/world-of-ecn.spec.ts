import { expect, test } from './support/player.fixture.ts';

test.use({ backend: 'canvas' });

/** One wolf, no clouds and hardly a step: nothing happens that the test does not cause. */
const CALM = 'world-of-ecn?seed=7&creatures=1&clouds=0&creatureSeconds=60';

/** An Archer between two edges, facing a potion, with a nearly beaten wolf beyond it. Saved as Windows would. */
const JAVA_SAVE = [
  `\uFEFF${'0 '.repeat(9)}`,
  '',
  'rcher 0 0 Zoé 8 34 15 10 100 60 2 1 0 0 3 ',
  'PotionSoin 4 5 100 0 1 0',
  'Fleche 2 4 100 1 0 0',
  'Loup 9 0 6 10 10 70 60 1 7 0',
  '',
].join('\r\n');

const figure = (player, label, value) => player.reads(player.hud, new RegExp(`${label}\\s*${value}(?!\\d)`, 'i'));
const panel = (page) => page.getByRole('region', { name: 'Details' });

test('plays, and resumes after a reload at the same hash with its log', async ({ page, player }) => {
  await player.play(CALM);
  await player.hold('KeyA', 4);
  await expect(panel(page)).toContainText(/Facing\s*left/);
  await page.keyboard.press('KeyK');
  await figure(player, 'Life', 90);
  await page.keyboard.press('KeyG');
  await player.reads(panel(page), /You have no potion/);

  const { before, after } = await player.saveAndResume();
  expect(after).toBe(before);
  await expect(panel(page)).toContainText('You cut yourself for 10.');
});

test('asks for a class and a name, keeps the name as text, and offers to save and restart at the end', async ({
  page,
  player,
}) => {
  await player.open(CALM);
  await page.getByLabel('Class').selectOption('guerrier');
  await page.getByLabel('Name').fill('<b>Ada</b>');
  await player.menu('Options');
  await player.closePages();
  await player.button('Play').click();
  await expect(panel(page)).toContainText('<b>Ada</b>, Guerrier');

  for (let life = 90; life >= -10; life -= 10) {
    await page.keyboard.press('KeyK');
    await figure(player, 'Life', life < 0 ? 'Dead' : life);
  }
  await player.ends();
  await expect(player.dialog).toContainText('<b>Ada</b> tried one cut too many.');
  await player.menu('Save and load');
  await player.menu('Restart');
  await figure(player, 'Life', 100);
});

test('imports a Java save with its own figures, keeps it through a reload, and wins it', async ({ page, player }) => {
  await player.open('world-of-ecn');
  await player.drop('save.txt', JAVA_SAVE);
  await expect(player.dialog).toContainText('Zoé, an Archer with 34 life');
  await player.dialog.getByRole('button', { name: /^Play/ }).first().click();
  await figure(player, 'Arrows', 3);
  await page.keyboard.press('KeyP');
  await figure(player, 'Potions', 1);
  await page.keyboard.press('KeyG');
  await figure(player, 'Life', 39);

  const { before, after } = await player.saveAndResume();
  expect(after).toBe(before);
  await player.button('Resume').click();
  await page.keyboard.press('KeyL');
  await figure(player, 'Spinach', 0);
  await page.keyboard.down('KeyC');
  await player.ends();
  await expect(player.dialog).toContainText('Zoé defeated the last wolf.');
});

test('refuses another text with the line and the reason', async ({ player }) => {
  await player.open('world-of-ecn');
  await player.drop('save.txt', JAVA_SAVE.replace('Loup', 'Dragon'));
  await expect(player.root).toContainText('Line 6: "Dragon" is not one of');
});
