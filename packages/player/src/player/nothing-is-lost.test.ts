import { openRun } from '@tickloom/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { modesOf } from '../choices/modes.ts';
import { SettingsForm } from '../choices/settings-form.ts';
import { freshStorage, useFreshStorage } from '../storage/browser.fixture.ts';
import { openTab, storedRuns } from './tab.fixture.ts';

useFreshStorage();

/** Two tabs can split each game in two, and of games as short as these only the ten newest are kept. */
const MOST_GAMES = 5;

/** Two tabs of one browser, and what their user may expect to find again. */
class Browser {
  tabs = [];
  /** The hash of each game where it was last played, by its session. */
  games = new Map();
  namedSaves = [];
  settings = { step: 1, name: 'Ada' };
  keys = {};
  begun = 0;

  async open(index, opening = {}) {
    this.tabs[index] = await openTab({}, opening);
  }

  played(tab) {
    this.games.set(tab.director.session.value, tab.hash());
  }

  /** A game that is loaded from its autosave goes on in this tab, and is no longer owed where it stood. */
  async load(tab, pick) {
    await tab.rest();
    const slot = pick(tab.library);
    if (!slot || this.begun++ >= MOST_GAMES) return;
    await tab.games.load(slot);
    for (const [session, hash] of this.games) if (slot.isAutosave && hash === tab.hash()) this.games.delete(session);
    this.played(tab);
  }

  begin(work) {
    if (this.begun++ < MOST_GAMES) work();
  }
}

const ACTIONS = {
  move(browser, tab) {
    if (tab.screen() === 'start') browser.begin(tab.play);
    else tab.play();
    if (tab.screen() !== 'play') return;
    tab.press('add');
    browser.played(tab);
  },
  undo(browser, tab) {
    if (tab.screen() !== 'play' || tab.tick() === 0) return;
    tab.undo();
    browser.played(tab);
  },
  scrub(_, tab) {
    if (tab.screen() === 'start') return;
    tab.director.openTimeline();
    tab.director.screen.value.replay.scrub(0);
  },
  wait: (_, tab) => tab.wait(2.1),
  pause: (_, tab) => tab.pause(),
  back: (_, tab) => tab.director.back(),
  quit: (_, tab) => tab.quit(),
  /** Lets the database get a little further, and so puts the next action at any point of a write. */
  async yield(_, __, turns) {
    for (let turn = 0; turn < turns; turn++) await new Promise((resolve) => setImmediate(resolve));
  },
  newGame: (browser, tab) => browser.begin(tab.newGame),
  restart: (browser, tab) => browser.begin(() => tab.games.restart()),
  mode: (browser, tab, number) =>
    browser.begin(() => {
      const mode = modesOf(tab.view)[number % 2];
      tab.games.playMode(mode);
      Object.assign(browser.settings, mode.settings);
    }),
  dropFile: (browser, tab) =>
    browser.begin(() => tab.games.watch(openRun(tab.view.game, tab.director.run.recording()))),
  continue: (browser, tab) => browser.load(tab, ({ latest }) => latest.value),
  load: (browser, tab, number) => browser.load(tab, ({ slots }) => slots.value[number % slots.value.length]),
  async save(browser, tab) {
    tab.showPage('saves');
    browser.namedSaves.push(tab.hash());
    await tab.library.save(tab.director.session.value.present(), 'Mine');
  },
  setStep(browser, tab, number) {
    new SettingsForm(tab.nextGame, tab.words).edit({ step: String(number) });
    browser.settings.step = number;
  },
  setName(browser, tab, number) {
    new SettingsForm(tab.nextGame, tab.words).edit({ name: `No. ${number}` });
    browser.settings.name = `No. ${number}`;
  },
  bind(browser, tab, number) {
    const control = tab.view.controls[number % 4];
    tab.choices.bind(control, [`Digit${number}`]);
    browser.keys[`0/${control.action}`] = [`Digit${number}`];
  },
  reload(browser, tab) {
    tab.close();
    return browser.open(browser.tabs.indexOf(tab));
  },
  followLink(browser, tab) {
    tab.close();
    return browser.open(browser.tabs.indexOf(tab), { address: 'https://games.example/#?seed=7&step=8' });
  },
};

const action = fc.record({
  name: fc.oneof(
    { arbitrary: fc.constantFrom(...Object.keys(ACTIONS)), weight: 2 },
    { arbitrary: fc.constantFrom('move', 'move', 'move', 'yield', 'continue'), weight: 2 },
  ),
  tab: fc.nat(1),
  number: fc.integer({ min: 1, max: 9 }),
});

test('no sequence of actions in two tabs, closed at any point, loses a game or a setting', { timeout: 60_000 }, () =>
  fc.assert(
    fc.asyncProperty(fc.array(action, { minLength: 8, maxLength: 40, size: 'max' }), async (actions) => {
      freshStorage();
      const browser = new Browser();
      for (const index of [0, 1]) await browser.open(index);
      for (const { name, tab, number } of actions) await ACTIONS[name](browser, browser.tabs[tab], number);
      for (const tab of browser.tabs) tab.close();

      const hashes = (await storedRuns()).map(({ hash }) => hash);
      expect(hashes).toEqual(expect.arrayContaining([...browser.games.values(), ...browser.namedSaves]));
      const next = await openTab();
      expect([next.settings(), next.choices.profile.value.bindings]).toEqual([browser.settings, browser.keys]);
    }),
    { seed: 1, numRuns: 100 },
  ),
);
