import { readFile, rename } from 'node:fs/promises';
import { join } from 'node:path';
import { mergeTests } from '@playwright/test';
import { test as online } from './support/online.fixture.ts';
import { expect } from './support/player.fixture.ts';
import { LOOPBACK, test as scaffold } from './support/scaffold.fixture.ts';

const test = mergeTests(scaffold, online);

test.use({ viewport: { width: 640, height: 420 }, backend: 'canvas' });

/** Before the bot wins, when it is back in town with the bell. */
const HOMECOMING_TICKS = 260;
/** The start of the row of town.tmx that has the cat in it, and the same with a tree planted. */
const MEADOW = ['\n98,0,0,57,63,64,62,61,53,13,0,0,', '\n98,0,0,57,63,64,62,61,53,13,97,98,'];
const TREE = { x: 10, y: 15 };

/** Without the check of types that `npm run build` starts with, which takes most of its time. */
const build = (game, ...flags) => game.run('npx', '--no', '--', 'vite', 'build', ...flags);
const tickloom = (game, ...args) => game.run('npx', '--no', 'tickloom', ...args);
const move = (game, from, to) => rename(join(game.path, from), join(game.path, to));

/** What a command says when it fails. */
async function refusalOf(command) {
  const error = await command.then(() => undefined).catch((thrown) => thrown);
  expect(error, 'the command fails').toBeDefined();
  return error.message;
}

/** Builds as an author who has lost the game's releases would. */
async function buildUnchecked(game) {
  await move(game, 'releases', '.releases');
  await build(game);
  await move(game, '.releases', 'releases');
}

function tileAt({ width, runs }, { x, y }) {
  const tiles = runs.flatMap((tile, at) => (at % 2 === 0 ? Array(runs[at + 1]).fill(tile) : []));
  return tiles[y * width + x];
}

test('a released rpg takes a week of edits, and its player loses nothing', async ({ outside, page, player }) => {
  const game = await outside.create('saga', '--template', 'rpg');
  expect(await game.run('npm', 'run', 'zip')).toContain('Kept version 1');
  const address = await game.serve('vite', 'preview', ...LOOPBACK);

  async function visit(where = address) {
    await page.goto('about:blank');
    await page.goto(where);
  }

  /** Plays on from the bot's game, some ticks before its end. */
  async function takeOver(ticks) {
    await tickloom(game, 'run', '.', '--seed', '1', '--ticks', String(ticks), '--out', 'bot.tickloom');
    await visit();
    await player.shows('start');
    await player.drop('bot.tickloom', await game.read('bot.tickloom'));
    await player.shows('timeline');
    await page.getByRole('slider').press('End');
    await player.until(() => player.button('Take over').isEnabled());
    await player.button('Take over').click();
    await player.press('ArrowDown');
  }

  /** Opens the unfinished game under the latest build, and returns its recording. */
  async function continued() {
    await visit();
    await player.button('Continue').click();
    await player.shows('play');
    await expect(player.notice).toBeEmpty();
    return player.recording();
  }

  const { link, saved } =
    await test.step('the player wins once, sends a challenge, and saves another game', async () => {
      const { tick } = JSON.parse(await tickloom(game, 'run', '.', '--seed', '1'));
      await takeOver(tick - 10);
      await player.ends();
      await player.display.frames(8, 0.25);
      await player.menu('Challenge a friend');
      const link = await page.getByRole('textbox', { name: 'Link for friends' }).inputValue();

      await takeOver(tick - HOMECOMING_TICKS);
      await player.waitTicks(10);
      const saved = await player.recording();
      await game.write('saved.tickloom', JSON.stringify(saved));
      expect(saved.state.resources.Rooms.level).toBe('town');
      expect(saved.state.components.Talker.fields.topic).not.toContain('gate');
      return { link, saved };
    });

  await test.step('a new field passes, and replays and challenges go on working', async () => {
    await game.edit('src/components.ts', 'isOpen: false', 'isOpen: false, dents: 0');
    await build(game);
    expect(await tickloom(game, 'verify', '.', 'saved.tickloom')).toContain('which played it the same way');

    expect((await continued()).state.components.Chest.fields.dents).toEqual([0]);
    await player.menu('Timeline');
    await page.getByRole('slider').fill('1000');
    await player.display.untilPlayer(({ tick }) => tick === '1000');
    await expect(player.dialog).not.toContainText('cannot be replayed');
    await visit(link);
    await player.reads(player.dialog, /Checked by replay/);
  });

  await test.step('a tuned number stops the build. If it ships anyway, what is old says so', async () => {
    await game.edit('src/settings.ts', 'step: 9', 'step: 12');
    expect(await refusalOf(build(game))).toMatch(/plays differently.*version: 2,/s);
    await buildUnchecked(game);

    expect((await continued()).state.tick).toBe(saved.state.tick);
    await player.menu('Timeline');
    await player.reads(player.dialog, /played in version 1, before an update/);
    await visit();
    await player.menu('Scores');
    await player.reads(player.dialog.getByRole('listitem'), /version 1, before an update/);
    await visit(link);
    await player.reads(player.notice, /from another version of the game/);

    await game.edit('src/index.ts', 'version: 1', 'version: 2');
    expect(await tickloom(game, 'release')).toContain('Kept version 2');
  });

  await test.step('a tree is planted, and the gate stays unlocked', async () => {
    await game.edit('maps/town.tmx', ...MEADOW);
    expect(await refusalOf(build(game))).toContain('version: 3,');
    await game.edit('src/index.ts', 'version: 2', 'version: 3');
    await build(game);
    await tickloom(game, 'release');

    const { components, resources } = (await continued()).state;
    expect([saved.state.resources, resources].map(({ TileMap }) => tileAt(TileMap.tiles, TREE))).toEqual([0, 1]);
    for (const name of ['Talker', 'Inventory', 'Position'])
      expect(components[name]).toEqual(saved.state.components[name]);
    await visit();
    await player.menu('Scores');
    await expect(player.dialog.getByRole('listitem')).toContainText('version 1');
  });

  const cure = await test.step('a renamed field and level stop the tests and the zip', async () => {
    await game.edit('src/components.ts', 'wins: 0', 'victories: 0');
    for (const file of ['systems/story', 'talk/lists']) await game.edit(`src/${file}.ts`, '.wins', '.victories');
    await move(game, 'maps/house.tmx', 'maps/home.tmx');
    await game.edit('src/places.ts', 'house.tmx', 'home.tmx');
    await game.edit('maps/town.tmx', 'value="house"', 'value="home"');
    await game.edit('src/bot.ts', "'house', 'maud'", "'home', 'maud'");
    await game.edit('src/bot.ts', "'house', 'chest'", "'home', 'chest'");

    expect(await refusalOf(game.run('npm', 'test', '--', '-t', 'every release'))).toContain('renameLevel');
    const archive = () => readFile(join(game.path, 'saga.zip'));
    const before = await archive();
    expect(await refusalOf(tickloom(game, 'zip', 'dist'))).toContain('Build the game again');
    const said = await refusalOf(game.run('npm', 'run', 'zip'));
    expect((await archive()).equals(before)).toBe(true);
    return said;
  });

  await test.step('if they ship anyway, the player explains and keeps the save', async () => {
    await buildUnchecked(game);
    await visit();
    await expect(player.notice).toContainText('Some of your progress is from another version');
    await player.button('Continue').click();
    await expect(player.notice).toContainText('It is kept, so that an update can');
    expect(JSON.parse(await player.download('Download the save')).state.tick).toBe(saved.state.tick);
  });

  await test.step('the migration that was shown is pasted, and the save and the progress are back', async () => {
    const [version, migration, imports] = [/version: \d+/, /migrate\(save.*?\n +\},/s, /import \{.*;/].map(
      (pattern) => pattern.exec(cure)[0],
    );
    await game.edit('src/index.ts', 'version: 3,', `${version},\n${migration}`);
    await game.edit('src/index.ts', 'import', `${imports}\nimport`);
    expect(await game.run('npm', 'run', 'release')).toContain('Kept version 4');

    const { state } = await continued();
    expect(state.tick).toBe(saved.state.tick);
    expect(state.resources.Rooms.stored.map(({ level }) => level)).toEqual(['home', 'cave']);
    await visit();
    await player.button('Play').click();
    await player.shows('play');
    expect((await player.recording()).carried).toEqual({ Legacy: { victories: 1 } });
  });
});

test('a build with edited rules is told to reload, and one with a new title joins', async ({ outside, arrive }) => {
  const game = await outside.create('bout', '--template', 'versus');
  await game.edit('vite.config.ts', 'plugins: [tickloom(', "plugins: [tickloom({ relay: { url: '/relay' } }");
  const edits = {
    field: ['src/components.ts', '{ dash: field', '{ mood: 0, dash: field'],
    number: ['src/settings.ts', 'dash: 0.25', 'dash: 0.3'],
    title: ['src/name.ts', "TITLE = '", "TITLE = 'Super "],
  };
  await build(game);
  for (const [name, [file, old, text]] of Object.entries(edits)) {
    await game.edit(file, old, text);
    await build(game, '--outDir', `dist/${name}`);
    await game.edit(file, text, old);
  }

  const ann = await arrive(await game.serve('vite', 'preview', ...LOOPBACK));
  const link = await ann.host('Ann');
  const bo = await arrive('about:blank');
  for (const name of ['field', 'number']) {
    await bo.page.goto(link.replace('/#', `/${name}/#`));
    await expect(bo.page.getByText('This room plays another version of the game. Reload this page.')).toBeVisible();
  }
  await bo.page.goto(link.replace('/#', '/title/#'));
  await bo.callThemselves('Bo');
  await expect(ann.seats).toContainText(['Ann', 'Bo']);
});
