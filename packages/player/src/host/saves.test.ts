import { startRun } from '@tickloom/core';
import { expect, test, vi } from 'vitest';
import { counter } from '../counter.fixture.ts';
import { fillUp, plant, useFreshStorage } from '../storage/browser.fixture.ts';
import { Database } from '../storage/database.ts';
import { canContinue } from '../storage/slots.ts';
import { Saves } from './saves.ts';

useFreshStorage();

function runOf(ticks: number, lastAction = 'add') {
  const run = startRun(counter());
  for (let tick = 1; tick <= ticks; tick++) run.step([tick === ticks ? lastAction : 'add']);
  return run;
}

async function openTab() {
  const notices: string[] = [];
  const saves = new Saves(counter(), new Database(), (notice) => notice && notices.push(notice.text));
  await saves.settled;
  async function autosave(...ticks: number[]) {
    for (const count of ticks) saves.autosave(runOf(count));
    await saves.settled;
  }
  async function save(ticks: number, target) {
    saves.save(runOf(ticks), target);
    await saves.settled;
  }
  return { saves, notices, autosave, save };
}

/** The tick that each save opens at in a new tab, by name. */
async function stored() {
  const { saves } = await openTab();
  const ticks = {};
  for (const slot of saves.list) ticks[slot.name] = (await saves.open(slot))?.lastTick;
  return ticks;
}

test('a save opens at the hash that it was made at', async () => {
  await (await openTab()).save(7, 'Mine');
  const { saves } = await openTab();
  expect((await saves.open(saves.list[0]))?.simulation.hash()).toBe(runOf(7).simulation.hash());
});

test('autosaves go into one slot, also on a later visit', async () => {
  await (await openTab()).autosave(1, 2, 3);
  await (await openTab()).autosave(4);
  expect(await stored()).toEqual({ Autosave: 4 });
});

test('a tab whose autosave is out of date forks once, and both games are kept', async () => {
  const first = await openTab();
  await first.autosave(1);
  const second = await openTab();
  await first.autosave(2);
  await second.autosave(10, 11);
  await first.autosave(3);
  expect(await stored()).toEqual({ Autosave: 3, 'Autosave (copy)': 11 });
  expect([first.notices, second.notices]).toEqual([[], [expect.stringContaining('Another tab')]]);
});

test('two tabs that overwrite one save at the same moment both keep their game', async () => {
  await (await openTab()).save(1, 'Mine');
  const tabs = [await openTab(), await openTab()];
  await Promise.all(tabs.map(({ save, saves }, index) => save(5 + index, saves.list[0])));
  expect(await stored()).toEqual({ Mine: 5, 'Mine (copy)': 6 });
});

test('a damaged latest text falls back to the one before, which later autosaves leave alone', async () => {
  await (await openTab()).autosave(1, 2);
  const { saves, notices, autosave } = await openTab();
  const [slot] = saves.list;
  await plant({ [`text/counter/${slot.id}/0`]: '{"format":"tickl' });
  expect((await saves.open(slot))?.lastTick).toBe(1);
  expect(notices).toEqual([expect.stringMatching(/cut short.*save before it was opened/)]);
  await autosave(8, 9);
  expect((await saves.open(slot))?.lastTick).toBe(1);
});

test('a save with no sound text says why, and can still be exported', async () => {
  const { saves, notices, save } = await openTab();
  await save(1, 'Mine');
  await plant({ [`text/counter/${saves.list[0].id}/1`]: 'ruins' });
  expect(await saves.open(saves.list[0])).toBeUndefined();
  expect(notices.at(-1)).toContain('“Mine” cannot be opened');
  expect(await saves.text(saves.list[0])).toBe('ruins');
});

test.each([null, 'junk', { revision: -1, name: 7 }])('the damaged entry %j still lists and opens', async (entry) => {
  const { saves, save } = await openTab();
  await save(3, 'Mine');
  await plant({ [`slot/counter/${saves.list[0].id}`]: entry });
  expect(await stored()).toEqual({ 'Unnamed save': 3 });
});

test.each(['text/', 'slot/'])('a write that fails at %s is told once, and changes nothing', async (path) => {
  const { saves, notices, autosave } = await openTab();
  await autosave(1, 2);
  await saves.refresh();
  const everything = () => new Database().list('text');
  const before = await everything();
  const fullness = fillUp(path);
  await autosave(3, 4);
  expect(notices).toEqual([expect.stringMatching(/not saved.*storage is full/)]);
  expect([await everything(), await stored()]).toEqual([before, { Autosave: 2 }]);
  fullness.mockRestore();
  await autosave(5);
  expect(await stored()).toEqual({ Autosave: 5 });
});

test('blocked storage has no saves, and says so when one is made', async () => {
  vi.spyOn(indexedDB, 'open').mockImplementation(() => {
    throw new DOMException('Access is denied.', 'SecurityError');
  });
  const { saves, notices, save } = await openTab();
  expect([saves.list, notices, await canContinue('counter')]).toEqual([[], [], false]);
  await save(1, 'Mine');
  expect(notices).toEqual([expect.stringMatching(/not saved.*Access is denied/)]);
});

test('only an unfinished game of the same id can be continued', async () => {
  const { saves, autosave } = await openTab();
  await autosave(2);
  expect([await canContinue('counter'), await canContinue('count')]).toEqual([true, false]);
  saves.autosave(runOf(3, 'win'));
  await saves.settled;
  expect(await canContinue('counter')).toBe(false);
});

test('deleting a save leaves nothing of it', async () => {
  const { saves, save } = await openTab();
  await save(1, 'Mine');
  await save(2, saves.list[0]);
  saves.remove(saves.list[0]);
  await saves.settled;
  expect([saves.list, await new Database().list('text')]).toEqual([[], []]);
});
