import { openRun, startRun } from '@tickloom/core';
import { describe, expect, test, vi } from 'vitest';
import { counter } from '../counter.fixture.ts';
import { ActionBuffer } from '../input/action-buffer.ts';
import { Transport } from './transport.ts';

const TICK = 1 / 20;

function setUp(clock: number | 'turns' = 20) {
  const game = counter(clock);
  const input = new ActionBuffer(game);
  const listener = { ticked: vi.fn(), jumped: vi.fn() };
  const transport = new Transport(startRun(game), listener);
  return {
    game,
    listener,
    transport,
    tap(action = 'add') {
      input.press('key', { action });
      input.release('key');
    },
    frame: (seconds: number, speed = 1) => transport.play(seconds, input, speed),
    add: (times: number) => Array.from({ length: times }, () => transport.step([['add']])),
    state: () => ({ tick: transport.run.simulation.tick, ...transport.run.simulation.stats() }),
  };
}

describe('live play', () => {
  test.each([0, 1, 4])('a tap fires once when its frame holds %i ticks', (ticks) => {
    const { tap, frame, state } = setUp();
    tap();
    frame(ticks * TICK);
    expect(state()).toEqual({ tick: ticks, total: Math.min(ticks, 1) });
    frame(4 * TICK);
    expect(state()).toEqual({ tick: ticks + 4, total: 1 });
  });

  test('the speed multiplies the clock', () => {
    const { frame, state } = setUp();
    frame(4 * TICK, 0.5);
    expect(state().tick).toBe(2);
  });

  test('a turn-based game takes one turn a press, and none without', () => {
    const { tap, frame, state } = setUp('turns');
    frame(0.25);
    expect(state().tick).toBe(0);
    for (const action of ['add', 'wait', 'add']) tap(action);
    frame(0);
    expect(state()).toEqual({ tick: 3, total: 2 });
  });

  test('nothing follows the tick that ends the game', () => {
    const { tap, frame, listener } = setUp();
    tap('win');
    frame(4 * TICK);
    tap();
    frame(4 * TICK);
    expect(listener.ticked).toHaveBeenCalledTimes(1);
  });
});

describe('rewind', () => {
  test('a tap undoes exactly one turn, whether or not a frame falls within it', () => {
    const { transport, add, state } = setUp('turns');
    add(5);
    transport.beginRewind();
    expect(state().tick).toBe(4);
    transport.rewind(0.2);
    expect(state().tick).toBe(4);
  });

  test('a tap undoes a turn of a game that has only just been loaded', () => {
    const { game, transport, add, state } = setUp('turns');
    add(45);
    transport.load(openRun(game, transport.run.recording()));
    transport.beginRewind();
    expect(state().tick).toBe(44);
  });

  test('it runs at twice the clock, and stops at the beginning', () => {
    const { transport, add, state } = setUp();
    add(10);
    transport.rewind(2 * TICK);
    expect(state()).toEqual({ tick: 6, total: 6 });
    transport.rewind(5 * TICK);
    expect(state()).toEqual({ tick: 0, total: 0 });
  });

  test('playing on forks a copy that is marked as rewound', () => {
    const { transport, add, state } = setUp();
    add(10);
    const original = transport.run;
    transport.seek(4);
    transport.step([['wait']]);
    expect(state()).toEqual({ tick: 5, total: 4 });
    expect(transport.run).toMatchObject({ lastTick: 5, rewound: true });
    expect(original).toMatchObject({ lastTick: 10, rewound: false });
  });

  test('the present leaves out what was undone, while the run still holds it', () => {
    const { transport, add } = setUp();
    add(10);
    transport.seek(4);
    expect([transport.present.lastTick, transport.run.lastTick]).toEqual([4, 10]);
  });
});

describe('playback', () => {
  test.each([0.25, 1, 8])('at %d times the clock, it ends on the hash that was played', (speed) => {
    const { transport, add } = setUp();
    add(160);
    const hash = transport.run.simulation.hash();
    transport.seek(0);
    let frames = 1;
    while (transport.replay(TICK, speed)) frames++;
    expect([frames, transport.run.simulation.hash()]).toEqual([160 / speed, hash]);
  });

  test('a scrub into the history of a file lands once that is indexed, and one to its start at once', () => {
    const { game, transport, add, state } = setUp();
    add(300);
    transport.load(openRun(game, transport.run.recording()));
    transport.scrub(0);
    expect(state().tick).toBe(0);
    transport.scrub(200);
    expect([transport.target, state().tick]).toEqual([200, 0]);
    while (transport.run.indexed < 1) transport.index();
    expect(state()).toEqual({ tick: 200, total: 200 });
  });
});
