import { convertState, defineResource, defineSystem, field, openRun, readRecording, renameState } from '@tickloom/core';
import { describe, expect, test } from 'vitest';
import { counter } from '../counter.fixture.ts';
import { useFreshStorage } from '../storage/browser.fixture.ts';
import { english } from '../words/english.ts';
import { checkScores } from './check-scores.ts';
import { openRecording } from './open-file.ts';
import { openTab } from './tab.fixture.ts';

useFreshStorage();

/** The counter, with a purse that gets `worth` for each press of `add`. An author's edits are the other arguments. */
function build({ name = 'coins', worth = 1, extra = {}, isCarried = false, ...changes } = {}) {
  const base = counter('turns');
  const Purse = defineResource('Purse', { [name]: 0, ...extra });
  const earn = defineSystem('earn', (world) => {
    if (world.input(base.input).has('add')) world.resource(Purse)[name] += worth;
  });
  const game = {
    ...base,
    uses: [...base.uses, Purse],
    carry: isCarried ? [Purse] : [],
    systems: [...base.systems, earn],
    stats: (world) => ({ total: world.resource(Purse)[name] }),
    digest: JSON.stringify([name, worth, extra]),
    ...changes,
  };
  return { game };
}
const toGold = { name: 'gold', version: 2, migrate: (save) => renameState(save, 'Purse.coins', 'Purse.gold') };

async function play(view, ...actions) {
  const tab = await openTab(view);
  tab.newGame();
  tab.press(...actions);
  await tab.rest();
  return tab;
}
const purse = ({ director }) => director.run.simulation.stats().total;

describe('a save that needs a migration which is missing', () => {
  test.each(['pause', 'close'])('is explained, kept and offered as a file, after a %s', async (how) => {
    const old = await play(build(), 'add', 'add');
    old.play();
    old.press('add');
    await (how === 'pause' ? old.rest() : old.close());

    const broken = await openTab(build({ name: 'gold' }));
    expect(await broken.continueGame()).toBe(false);
    broken.newGame();
    const { text, detail, save } = broken.notices.current.value;
    expect([text, detail]).toEqual([english.saveOfOtherRules('Autosave'), expect.stringContaining('coins')]);
    const file = readRecording(await broken.library.text(save));
    expect(openRun(build(toGold).game, file).lastTick).toBe(how === 'pause' ? 3 : 2);

    const mended = await openTab(build(toGold));
    await mended.continueGame();
    expect(purse(mended)).toBe(3);
  });

  test('is not called damaged when it is opened as a file', async () => {
    const { director } = await play(build(), 'add');
    const broken = await openTab(build({ name: 'gold' }));
    expect(() => openRecording(broken, director.run.recording())).toThrow(english.recordingOfOtherRules);
  });
});

describe('scores', () => {
  /** Each score as the Scores page lists it, with the version that it is marked with. */
  async function listed(view) {
    const tab = await openTab(view);
    await checkScores(tab, new AbortController().signal);
    const { scoreboard } = tab;
    return scoreboard.scores.map(
      (score) => `${score.value}${scoreboard.isOfOtherRules(score) ? ` v${score.rulesVersion}` : ''}`,
    );
  }

  test.each([
    ['nothing', {}, '1'],
    ['a new field', { extra: { gems: 0 } }, '1'],
    ['a tuned number', { worth: 2 }, '1 v1'],
    ['a new version', { version: 2 }, '1 v1'],
  ])('after an edit of %s, %j, one is listed as "%s"', async (_, edit, expected) => {
    await play(build(), 'add', 'win');
    expect(await listed(build(edit))).toEqual([expected]);
    expect(await listed(build())).toEqual(['1']);
  });

  test('one without its save is marked only if another of its build is', async () => {
    const first = await play(build(), 'add', 'add', 'win');
    await first.library.remove(...first.library.slots.value);
    expect(await listed(build({ worth: 2 }))).toEqual(['2']);
    await play(build(), 'add', 'win');
    expect(await listed(build({ worth: 2 }))).toEqual(['2 v1', '1 v1']);
  });

  test('those of another version neither keep new ones out nor are pushed out', async () => {
    for (let game = 0; game < 5; game++) await play(build({ worth: 9 }), 'add', 'win');
    const { scoreboard, director } = await play(build({ version: 2 }), 'add', 'win');
    expect(scoreboard.bestFor(director.run).value).toBe(1);
    expect(await listed(build({ version: 2 }))).toEqual([...Array(5).fill('9 v1'), '1']);
  });
});

describe('progress', () => {
  const carrying = (changes = {}) => build({ ...changes, isCarried: true });
  const tenfold = { version: 2, migrate: (save) => convertState(save, 'Purse.coins', (coins) => coins * 10) };

  test('of two runs is merged, whichever ends first', async () => {
    const base = counter('turns');
    const Record = defineResource('Record', { best: field.json({}), wins: 0 });
    const win = defineSystem('win', (world) => {
      if (!world.input(base.input).has('win')) return;
      const record = world.resource(Record);
      record.best = { ...record.best, [world.settings(base.settings).step]: 3 };
      record.wins++;
    });
    const game = { ...base, uses: [...base.uses, Record], carry: [Record], systems: [win, ...base.systems] };
    const first = await play({ game }, 'add');
    first.newGame({ settings: { step: 2 } });
    first.press('win');
    await first.rest();

    const later = await openTab({ game });
    await later.continueGame();
    later.press('add', 'win');
    later.newGame();
    expect(later.director.run.origin.carried).toEqual({ Record: { best: { 1: 3, 2: 3 }, wins: 2 } });
  });

  test('goes through a migration once, even one that renames nothing', async () => {
    await play(carrying(), 'add', 'add');
    await play(carrying(tenfold), 'add');
    const tab = await openTab(carrying(tenfold));
    expect([purse(tab), tab.notice()]).toEqual([21, undefined]);
  });

  test('that does not fit is explained at each visit, and comes back with the migration', async () => {
    await play(carrying(), 'add', 'add', 'add');
    const broken = await openTab(carrying({ name: 'gold' }));
    expect(broken.notices.current.value).toMatchObject({
      text: english.progressOfOtherRules,
      detail: 'Purse has no field "coins".',
    });
    await play(carrying({ name: 'gold' }), 'add');
    expect((await play(carrying({ name: 'gold' }))).notice()).toBe(english.progressOfOtherRules);

    const mended = await openTab(carrying(toGold));
    expect([purse(mended), mended.notice()]).toEqual([3, undefined]);
    await play(carrying({ ...toGold, worth: -1 }), 'add');
    expect(purse(await openTab(carrying(toGold)))).toBe(2);
  });

  test('that comes back is joined with what was earned meanwhile', async () => {
    await play(carrying(), 'add');
    await play(carrying({ name: 'gold' }), 'add', 'add', 'add');
    expect(purse(await openTab(carrying(toGold)))).toBe(3);
  });

  test('is not overwritten by a field that keeps its name and changes its kind', async () => {
    localStorage.setItem('tickloom/games/counter', '{"carried":{"Purse":{"coins":"42","gems":2}}}');
    const extra = { gems: 0 };
    await play(carrying({ extra }), 'add');
    const migrate = (save) => convertState(save, 'Purse.coins', Number);
    const { director } = await openTab(carrying({ extra, version: 2, migrate }));
    expect(director.run.origin.carried).toEqual({ Purse: { coins: 42, gems: 2 } });
  });

  test('of a newer version is left to that version', async () => {
    await play(carrying({ ...tenfold, worth: 10 }), 'add', 'add');
    expect((await openTab(carrying())).notice()).toBe(english.progressOfOtherRules);
    await play(carrying(), 'add');
    expect(purse(await openTab(carrying(tenfold)))).toBe(20);
  });
});
