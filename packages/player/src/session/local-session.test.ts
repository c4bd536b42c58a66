import { openRun, startRun } from '@tickloom/core';
import { describe, expect, test, vi } from 'vitest';
import { counter } from '../counter.fixture.ts';
import { ActionBuffer } from '../input/action-buffer.ts';
import { Clock } from '../time/clock.ts';
import { LocalSession } from './local-session.ts';

const TICK = 1 / 20;

function setUp(clock: number | 'turns' = 20, run = startRun(counter(clock)), linger?) {
  const input = new ActionBuffer(run.simulation.game);
  const listener = { ticked: vi.fn(), jumped: vi.fn() };
  let speed = 1;
  const session = new LocalSession(run, { clock: new Clock(), input, listener, linger, speed: () => speed });
  function tap(action = 'add') {
    input.press('key', { action });
    input.release('key');
  }
  function frame(seconds: number, newSpeed = 1) {
    speed = newSpeed;
    session.frame(seconds, true);
  }
  return {
    listener,
    session,
    tap,
    frame,
    add(times: number) {
      for (let time = 0; time < times; time++) {
        tap();
        frame(TICK);
      }
    },
    reopen: () => setUp(clock, openRun(counter(clock), session.run.recording())),
    state: () => ({ tick: session.simulation.tick, ...session.simulation.stats() }),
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
    const { session, add, frame, state } = setUp('turns');
    add(5);
    session.setRewinding(true);
    expect(state().tick).toBe(4);
    frame(0.2);
    expect(state().tick).toBe(4);
  });

  test('a tap undoes a turn of a game that has only just been loaded', () => {
    const { add, reopen } = setUp('turns');
    add(45);
    const { session, state } = reopen();
    session.setRewinding(true);
    expect(state().tick).toBe(44);
  });

  test('it runs at twice the clock, and stops at the beginning', () => {
    const { session, add, frame, state } = setUp();
    add(11);
    session.setRewinding(true);
    frame(2 * TICK);
    expect(state()).toEqual({ tick: 6, total: 6 });
    frame(5 * TICK);
    expect(state()).toEqual({ tick: 0, total: 0 });
  });

  test('what was undone is left out of the present, and playing on forks a copy that is marked as rewound', () => {
    const { session, add, frame, state } = setUp();
    add(10);
    const original = session.run;
    for (const isRewinding of [true, false]) session.setRewinding(isRewinding);
    expect([session.present().lastTick, session.run.lastTick]).toEqual([9, 10]);
    frame(TICK);
    expect(state()).toEqual({ tick: 10, total: 9 });
    expect([session.run.rewound, original.rewound]).toEqual([true, false]);
  });
});

describe('a replay', () => {
  test.each([0.25, 1, 8])('at %d times the clock, it ends on the hash that was played', (speed) => {
    const { session, add } = setUp();
    add(160);
    const hash = session.simulation.hash();
    const replay = session.openReplay();
    replay.setSpeed(speed);
    replay.setPlaying(true);
    let frames = 0;
    while (replay.frame(TICK, false)) frames++;
    expect([frames, replay.simulation.hash()]).toEqual([160 / speed, hash]);
  });

  test('a scrub into the history of a file lands once that is indexed, and one to its start at once', () => {
    const { add, reopen } = setUp();
    add(300);
    const { session, state } = reopen();
    const replay = session.openReplay();
    replay.scrub(0);
    expect(state().tick).toBe(0);
    replay.scrub(200);
    expect([replay.target, state().tick]).toEqual([200, 0]);
    while (replay.run.indexed < 1) replay.frame(TICK, false);
    expect(state()).toEqual({ tick: 200, total: 200 });
  });
});

describe('lingering', () => {
  const afterTick2 = () => setUp(20, undefined, ({ tick }) => (tick === 2 ? 1 : 0));

  test('stops on the tick that asks for it, even in mid-frame, and then goes on with the last press', () => {
    const { add, frame, state } = afterTick2();
    frame(4 * TICK);
    add(19);
    expect(state()).toEqual({ tick: 2, total: 0 });
    frame(2 * TICK);
    frame(4 * TICK);
    expect(state()).toEqual({ tick: 6, total: 1 });
  });

  test('ends with a rewind', () => {
    const { session, add, frame, state } = afterTick2();
    frame(2 * TICK);
    add(1);
    for (const isRewinding of [true, false]) session.setRewinding(isRewinding);
    frame(TICK);
    expect(state()).toEqual({ tick: 2, total: 0 });
  });
});
