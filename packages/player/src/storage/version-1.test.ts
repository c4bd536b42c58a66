import { createStore, setMany } from 'idb-keyval';
import { beforeEach, expect, test } from 'vitest';
import { useFreshStorage } from './browser.fixture.ts';
import { Database } from './database.ts';
import { KeptFiles } from './kept-files.ts';
import { openPreferences } from './preferences.ts';
import { openProfile } from './profile.ts';
import { Slots } from './slots.ts';
import { preferences, profile, shelf } from './version-1.fixture.ts';

useFreshStorage();

beforeEach(async () => {
  for (const { key, text } of [preferences, profile]) localStorage.setItem(key, text);
  await setMany(Object.entries(shelf), createStore('tickloom', 'shelf'));
});

test('preferences open whole', () => {
  expect(openPreferences().read()).toMatchObject(JSON.parse(preferences.text));
});

test('a profile opens whole', () => {
  expect(openProfile('counter').read()).toMatchObject(JSON.parse(profile.text));
});

test('a slot opens whole, with its latest text first', async () => {
  const slots = new Slots(new Database(), 'counter');
  expect(await slots.list()).toMatchObject([{ id: '12-34', ...shelf['slot/counter/12-34'] }]);
  expect((await slots.read('12-34')).texts).toEqual(['the latest recording', 'the recording before it']);
});

test('a kept file opens whole', async () => {
  expect(await new KeptFiles(new Database(), 'counter').list()).toMatchObject([shelf['file/counter/map.png']]);
});
