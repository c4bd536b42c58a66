import { readRecording } from '@tickloom/core';
import { IDBObjectStore } from 'fake-indexeddb';
import { expect, test, vi } from 'vitest';
import { counter } from '../counter.fixture.ts';
import { openTab, storedRuns } from '../player/tab.fixture.ts';
import { fillUp, plant, useFreshStorage } from '../storage/browser.fixture.ts';
import { Database } from '../storage/database.ts';
import { canContinue } from '../storage/slots.ts';

useFreshStorage();

async function tabAt(ticks: number, changes = {}) {
  const tab = await openTab(changes);
  tab.play();
  tab.press(...Array(ticks).fill('add'));
  return { ...tab, save: (target) => tab.library.save(tab.director.run, target) };
}
const withoutAutosave = { shell: { autosave: false } };
const stored = async () => (await storedRuns()).map(({ name, tick }) => `${name} ${tick}`);

test('a save opens at the hash that it was made at', async () => {
  const tab = await tabAt(7, withoutAutosave);
  await tab.save('Mine');
  expect(await storedRuns()).toEqual([{ name: 'Mine', tick: 7, hash: tab.hash() }]);
});

test('a game saves itself every two seconds, into one slot, also on a later visit', async () => {
  const first = await tabAt(3);
  first.wait(2.1);
  await first.library.settled;
  const second = await openTab();
  await second.continueGame();
  second.press('add');
  await second.rest();
  expect(await stored()).toEqual(['Autosave 4']);
  expect(navigator.storage.persist).toHaveBeenCalled();
});

test('when two tabs go on with one game, both are kept', async () => {
  const first = await tabAt(1);
  await first.rest();
  const second = await openTab();
  await second.continueGame();
  second.press('add', 'add');
  await second.rest();
  first.play();
  first.press('wait');
  await first.rest();
  expect(await stored()).toEqual(['Autosave 2', 'Autosave 3']);
});

async function playGames(tab, count, ...actions) {
  for (let game = 0; game < count; game++) {
    tab.newGame();
    tab.press(...actions);
    await tab.rest();
  }
}

test('a long game outlives any number of false starts, of which the ten newest stay', async () => {
  const tab = await tabAt(100);
  await playGames(tab, 12, 'add');
  expect(await stored()).toEqual([...Array(10).fill('Autosave 1'), 'Autosave 100']);
});

test('no game that was played or finished is deleted, however many there are', async () => {
  const tab = await tabAt(4);
  await playGames(tab, 11, 'add', 'add', 'add', 'add');
  await playGames(tab, 5, 'win');
  expect(await stored()).toHaveLength(17);
});

test('loading a named save makes no autosave until a move, and Continue follows what was done last', async () => {
  const tab = await tabAt(5);
  const { slot } = await tab.save('Mine');
  tab.press('add');
  for (let load = 0; load < 12; load++) await tab.games.load(slot);
  await tab.rest();
  expect([await stored(), tab.library.latest.value.name]).toEqual([['Autosave 6', 'Mine 5'], 'Mine']);
  await tab.games.load(slot);
  tab.press('add', 'add');
  await tab.rest();
  expect([await stored(), tab.library.latest.value.tick]).toEqual([['Autosave 7', 'Autosave 6', 'Mine 5'], 7]);
});

test.each([
  ['is left after a moment without input', (tab) => tab.wait(4), 0],
  ['has had a key', (tab) => [tab.press('add'), tab.wait(0.2)], 1],
  ['has been watched for a while', (tab) => tab.wait(31), 1],
])('a real-time game is saved only once it is played: one that %s', async (_, play, autosaves) => {
  const tab = await tabAt(0, { game: counter(20) });
  play(tab);
  await tab.rest();
  expect(tab.library.slots.value).toHaveLength(autosaves);
});

test('Continue opens the turn at which the user took over, even with no move since', async () => {
  const tab = await tabAt(25);
  tab.director.openTimeline();
  tab.director.screen.value.replay.scrub(10);
  tab.director.takeOver();
  tab.close();
  expect(await stored()).toEqual(['Autosave 10']);
});

test('several overwrites and deletes are undone one after another', async () => {
  const tab = await tabAt(1, withoutAutosave);
  let { slot } = await tab.save('Mine');
  const undos = [];
  for (const action of ['add', 'add']) {
    tab.press(action);
    const saved = await tab.save(slot);
    slot = saved.slot;
    undos.unshift(saved.undo);
  }
  undos.unshift(await tab.library.remove(slot));
  for (const undo of undos) await undo();
  expect(await stored()).toEqual(['Mine 1']);
});

test('two tabs that overwrite one save at the same moment both keep their game', async () => {
  const { slot } = await (await tabAt(1, withoutAutosave)).save('Mine');
  const tabs = [await tabAt(5, withoutAutosave), await tabAt(6, withoutAutosave)];
  await Promise.all(tabs.map((tab) => tab.save(slot)));
  expect(await stored()).toEqual(['Mine (copy) 6', 'Mine 5']);
});

test('overwriting and deleting can be undone, and a deleted save leaves nothing', async () => {
  const tab = await tabAt(1, withoutAutosave);
  const { slot } = await tab.save('Mine');
  tab.press('add');
  await (await tab.save(slot)).undo();
  expect(await stored()).toEqual(['Mine 1']);
  const undo = await tab.library.remove(slot);
  expect([await stored(), await new Database().list('text')]).toEqual([[], []]);
  await undo();
  expect(await stored()).toEqual(['Mine 1']);
});

test('a damaged autosave falls back to the write before, which later play leaves alone', async () => {
  const first = await tabAt(1);
  await first.rest();
  first.play();
  first.press('add');
  await first.rest();
  const [key] = (await new Database().list('part')).at(-1);
  await plant({ [`part/${key}`]: '{"format":"tickl' });
  const second = await openTab();
  await second.continueGame();
  expect([second.tick(), second.notice()]).toEqual([1, expect.stringMatching(/save before it was opened/)]);
  second.press('add', 'add');
  await second.rest();
  expect(await stored()).toEqual(['Autosave 3', 'Autosave 1']);
});

test('a save with no sound text says why, and can still be exported', async () => {
  const tab = await tabAt(1, withoutAutosave);
  const { slot } = await tab.save('Mine');
  await plant({ [`text/counter/${slot.id}/1`]: 'ruins' });
  await expect(tab.games.load(slot)).rejects.toThrow('“Mine” cannot be opened');
  expect(await tab.library.text(slot)).toBe('ruins');
});

test('an autosave is exported with the moves that only its tail holds', async () => {
  (await tabAt(3)).close();
  const { library } = await openTab();
  expect(readRecording(await library.text(library.latest.value)).state.tick).toBe(3);
});

test.each([null, 'junk', { revision: -1, name: 7 }])('the damaged entry %j still lists and opens', async (entry) => {
  const { slot } = await (await tabAt(3, withoutAutosave)).save('Mine');
  await plant({ [`slot/counter/${slot.id}`]: entry });
  expect(await stored()).toEqual(['Unnamed save 3']);
});

test.each(['part/', 'slot/'])('a write that fails at %s is told once, and changes nothing', async (path) => {
  const tab = await tabAt(2);
  const moveOn = async () => {
    tab.notices.dismiss();
    tab.play();
    tab.press('add');
    await tab.rest();
    return tab.notice();
  };
  await tab.rest();
  const before = await new Database().list('part');
  const fullness = fillUp(path);
  expect([await moveOn(), await moveOn()]).toEqual([expect.stringMatching(/not saved.*storage is full/), undefined]);
  expect(await new Database().list('part')).toEqual(before);
  fullness.mockRestore();
  await moveOn();
  expect(await stored()).toEqual(['Autosave 5']);
});

test('a write that fails later, as a real lack of room does, is told with its cause', async () => {
  const tab = await tabAt(2);
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function () {
    const operation = () => {
      throw new DOMException('No room.', 'QuotaExceededError');
    };
    return this.transaction._execRequestAsync({ source: this, operation });
  });
  await tab.rest();
  expect(tab.notice()).toMatch(/not saved.*storage is full/);
});

test('blocked storage interrupts no game, and says so when a save is asked for', async () => {
  vi.spyOn(indexedDB, 'open').mockImplementation(() => {
    throw new DOMException('Access is denied.', 'SecurityError');
  });
  const tab = await tabAt(2);
  await tab.rest();
  expect([tab.library.isDenied.value, tab.notice(), await canContinue('counter')]).toEqual([true, undefined, false]);
  await tab.save('Mine');
  expect(tab.notice()).toMatch(/does not let games be saved/);
});

test('only an unfinished game of the same id can be continued', async () => {
  const tab = await tabAt(2);
  await tab.rest();
  expect([await canContinue('counter'), await canContinue('count')]).toEqual([true, false]);
  tab.play();
  tab.press('win');
  await tab.rest();
  expect(await canContinue('counter')).toBe(false);
});
