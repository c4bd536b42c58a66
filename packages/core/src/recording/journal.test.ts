import fc from 'fast-check';
import { expect, it } from 'vitest';
import {
  autoplay,
  createJournal,
  defineResource,
  defineSystem,
  InputError,
  openJournal,
  openRun,
  readJournal,
  startRun,
  verifyRecording,
} from '../index.ts';
import { sandboxGame } from '../sandbox.fixture.ts';

const Sum = defineResource('Sum', { value: 0 });
const input = { pressed: ['go'], held: ['lean'], axes: { x: { min: -500, max: 500 } } };
const add = defineSystem('add', (world) => {
  const [first, second] = [world.input(input), world.input(input, 1)];
  const sum = world.resource(Sum);
  sum.value = (sum.value * 31 + first.axis('x') + Number(first.has('go')) + 2 * Number(second.has('lean'))) % 100_003;
});
// Turns have a checkpoint every 10 ticks, so a few hundred of them fill several parts.
const rules = { clock: 'turns', input, players: () => 2, uses: [Sum], systems: [add] };
const game = sandboxGame(rules);

function play(run, ticks, seed = run.lastTick) {
  const next = autoplay(run.simulation, 'random', seed);
  for (let tick = 0; tick < ticks; tick++) run.step(...next());
  return run;
}

function apply(parts, write) {
  parts.splice(write.from, Number.POSITIVE_INFINITY, ...write.parts);
  return write;
}

function saved(ticks) {
  const [run, journal, parts] = [play(startRun(game), ticks), createJournal(), []];
  apply(parts, journal.write(run)).stored();
  return { run, journal, parts };
}

function rewound(run, ticks) {
  run.seek(run.lastTick - ticks);
  return run.fork();
}

const sizeOf = ({ parts }) => parts.join('').length;

it('holds the same recording as a file', () => {
  const { run, parts } = saved(1234);
  expect(readJournal(parts)).toEqual(run.recording());
});

it.each([
  ['more play', ({ run, journal }) => ({ run, journal })],
  ['a rewind', ({ run, journal }) => ({ run: rewound(run, 25), journal })],
  ['a hot reload', ({ run, journal }) => ({ run: openRun(game, run.recording(), { edited: true }), journal })],
  ['opening it again', ({ parts }) => openJournal(game, { parts })],
])('writes only the end of a long history after %s', (_, change) => {
  const before = saved(10_105);
  const { run, journal } = change(before);
  const write = apply(before.parts, journal.write(play(run, 30)));
  expect(sizeOf(write)).toBeLessThan(sizeOf(before) / 40);
  expect(readJournal(before.parts)).toEqual(run.recording());
});

it('has only the latest input in its tail, which is replayed on opening', () => {
  const { run, journal, parts } = saved(1000);
  const tail = journal.tail(play(run, 5));
  expect(tail.length).toBeLessThan(300);
  expect(openJournal(game, { parts, tail }).run.simulation.hash()).toBe(run.simulation.hash());
});

it("loses none of a tail's input to an update", () => {
  const { run, journal, parts } = saved(100);
  const tail = journal.tail(play(run, 5));
  expect(openJournal(sandboxGame({ ...rules, version: 2 }), { parts, tail }).run.lastTick).toBe(105);
});

it('loses nothing whenever the page closes, through rewinds, hot reloads and writes that fail or are late', () => {
  const moves = ['play', 'play', 'rewind', 'reload', 'write', 'write', 'land', 'confirm', 'fail', 'hide', 'close'];
  const script = fc.array(fc.tuple(fc.constantFrom(...moves), fc.nat(260)), { minLength: 30, maxLength: 40 });
  const property = fc.property(script, (steps) => {
    let [run, journal, tail] = [startRun(game), createJournal(), undefined];
    const [parts, queued, landed] = [[], [], []];
    const act = {
      play: (ticks) => play(run, ticks, ticks),
      rewind: (ticks) => (run = rewound(run, ticks)),
      reload: () => (run = openRun(game, run.recording(), { edited: true })),
      write: () => queued.push(journal.write(run)),
      land: () => queued.length > 0 && landed.push(apply(parts, queued.shift())),
      confirm: () => landed.shift()?.stored(),
      fail: () => queued.shift(),
      hide: () => (tail = journal.tail(run)),
      close(count) {
        act.hide();
        for (const write of queued.splice(0).slice(0, count % 3)) apply(parts, write);
        const expected = run.recording();
        ({ run, journal } = openJournal(game, { parts, tail }));
        landed.length = 0;
        expect([run.recording().state, run.rewound]).toEqual([expected.state, expected.rewound]);
      },
    };
    for (const [move, amount] of [...steps, ['close', 0], ['play', 7]]) act[move](amount);
    apply(parts, journal.write(run));
    // The tail is stale by now.
    const reopened = openJournal(game, { parts, tail }).run.recording();
    expect(reopened).toEqual(run.recording());
    expect(verifyRecording(game, reopened).divergence).toBeUndefined();
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

it.each([
  ['no parts', () => ({ parts: [] }), 'parts are missing'],
  ['a lost first part', (parts) => ({ parts: parts.slice(1) }), 'Part 1 needs checkpoints'],
  ['a lost part', (parts) => ({ parts: parts.toSpliced(1, 1) }), 'Part 2 needs checkpoints'],
  ['a lost last part', (parts) => ({ parts: parts.slice(0, -1) }), 'not a Tickloom recording'],
  ['a part cut short', (parts) => ({ parts: parts.with(1, parts[1].slice(0, 40)) }), 'cut short'],
  ['a tail of something else', (parts) => ({ parts, tail: '{}' }), 'damaged'],
])('refuses a store with %s', (_, damage, message) => {
  const open = () => openJournal(game, damage(saved(700).parts));
  expect(open).toThrow(InputError);
  expect(open).toThrow(message);
});
