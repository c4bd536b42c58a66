import { startRun } from '@tickloom/core';
import { describe, expect, test, vi } from 'vitest';
import { counter, counterView } from '../counter.fixture.ts';
import { useFreshStorage } from '../storage/browser.fixture.ts';
import { bestScore } from '../storage/profile.ts';
import { Choices } from './choices.ts';

useFreshStorage();

const visit = (view = counterView(), changed = () => {}) => new Choices(view, changed);

function finished(presses: number, { settings = {}, rewound = false } = {}) {
  let run = startRun(counter(), { settings });
  if (rewound) {
    run.step(['wait']);
    run.seek(0);
    run = run.fork();
  }
  for (let press = 0; press < presses; press++) run.step(['add']);
  run.step(['win']);
  return run;
}

describe('scores', () => {
  test('the best five are kept, and runs with rewind never push out those without', () => {
    const choices = visit();
    choices.enterScore(finished(1));
    for (const presses of [4, 2, 7, 3, 6, 5]) choices.enterScore(finished(presses, { rewound: true }));
    const marked = visit().scores.map(({ value, rewound }) => `${value}${rewound ? 'r' : ''}`);
    expect(marked).toEqual(['7r', '6r', '5r', '4r', '3r', '1']);
  });

  test('where less is better, the lowest leads, and a tie goes to the run without rewind', () => {
    const choices = visit(counterView({ score: { label: 'Total', best: 'lowest', of: ({ total }) => total } }));
    for (const run of [finished(3), finished(2, { rewound: true }), finished(2)]) choices.enterScore(run);
    expect(bestScore('counter')).toMatchObject({ value: 2, rewound: false });
  });

  test('other settings compete in a table of their own, but a name makes no other game', () => {
    const choices = visit(counterView({ menu: { askFirst: ['name'] } }));
    const tableOf = (settings) => choices.enterScore(finished(1, { settings }))?.table;
    expect([{ name: 'Bo' }, { step: 5 }, { step: 9 }].map(tableOf)).toEqual(['', 'Bold', 'Step 9']);
    expect(bestScore('counter')).toMatchObject({ value: 1, table: '' });
  });

  test('two tabs keep each other’s scores', () => {
    const tabs = [visit(), visit()];
    for (const [index, tab] of tabs.entries()) tab.enterScore(finished(index + 1));
    expect(visit().scores.map(({ value }) => value)).toEqual([2, 1]);
  });
});

describe('what is stored', () => {
  test.each(['', 'null', '[]', '{"volume":', '{"volume":"loud","scores":7}'])('%j gives the defaults', (text) => {
    const fresh = visit();
    for (const key of ['preferences', 'games/counter']) localStorage.setItem(`tickloom/${key}`, text);
    expect(visit()).toMatchObject({ preferences: fresh.preferences, settings: fresh.settings, scores: [] });
  });

  test('a setting that the game no longer takes falls back alone', () => {
    localStorage.setItem('tickloom/games/counter', '{"settings":{"step":99,"name":"Bo","gone":1}}');
    expect(visit().settings).toEqual({ step: 1, name: 'Bo' });
  });

  test('the fields of a newer version survive a change', () => {
    localStorage.setItem('tickloom/preferences', '{"version":2,"rumble":true}');
    visit().prefer({ muted: true });
    expect(JSON.parse(localStorage.getItem('tickloom/preferences'))).toMatchObject({
      version: 2,
      rumble: true,
      muted: true,
    });
  });

  test('in full storage, changes last for the visit and are reported', () => {
    vi.spyOn(localStorage, 'setItem').mockImplementation(() => {
      throw new DOMException('No room.', 'QuotaExceededError');
    });
    const changed = vi.fn();
    const choices = visit(counterView(), changed);
    choices.prefer({ muted: true });
    choices.prefer({ volume: 0.1 });
    expect(choices.preferences).toMatchObject({ muted: true, volume: 0.1 });
    expect(changed).toHaveBeenLastCalledWith(false);
  });
});
