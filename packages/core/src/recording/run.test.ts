import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { churnGame, playRandomly } from '../churn.fixture.ts';
import {
  createJournal,
  defineResource,
  defineSettings,
  defineSystem,
  InputError,
  openRun,
  readRecording,
  setting,
  startRun,
  verifyRecording,
  writeRecording,
} from '../index.ts';
import { idle, sandboxGame } from '../sandbox.fixture.ts';

const game = churnGame();
const throughFile = (run) => readRecording(writeRecording(run.recording()));

function played(ticks, options = {}) {
  const run = startRun(game, { seed: 3, ...options });
  return { run, hashes: [run.simulation.hash(), ...playRandomly(run, ticks)] };
}

describe('a run', () => {
  const { run: original, hashes } = played(500);

  it.each([
    ['as it was played', () => original],
    ['opened from its file', () => openRun(game, throughFile(original))],
    ['with too little memory for its keyframes', () => played(500, { keyframeBytes: 2000 }).run],
  ])('seeks any ticks in any order, %s', (_, make) => {
    const run = make();
    const property = fc.property(fc.integer({ min: -5, max: 505 }), (tick) => {
      run.seek(tick);
      expect(run.simulation.hash()).toBe(hashes[Math.max(0, Math.min(tick, 500))]);
    });
    fc.assert(property, { seed: 1, numRuns: 30, examples: [[0], [500], [120], [499]] });
  });

  it.each([Number.NaN, undefined, 'end'])('refuses to seek %s, and stays where it is', (tick) => {
    const { run } = played(5);
    expect(() => run.seek(tick)).toThrow(InputError);
    expect(run.simulation.tick).toBe(5);
  });

  it.each([Number.NaN, -1])('refuses %s bytes for its keyframes', (keyframeBytes) => {
    expect(() => startRun(game, { keyframeBytes })).toThrow('keyframeBytes');
  });

  it('plays its history back tick by tick, and stops at the end', () => {
    const run = openRun(game, throughFile(original));
    run.seek(0);
    const seen = [run.simulation.hash()];
    while (run.advance()) seen.push(run.simulation.hash());
    expect(seen).toEqual(hashes);
  });

  it('opens at its last tick at once, and indexes only when asked', () => {
    const run = openRun(game, throughFile(original));
    expect([run.simulation.hash(), run.indexed]).toEqual([hashes[500], 0]);
    while (run.indexed < 1) run.index();
    expect(run.divergences).toEqual([]);
  });

  it('writes the same file from any tick that it stands at', () => {
    const { run } = played(130);
    const text = writeRecording(run.recording());
    run.seek(7);
    expect(writeRecording(run.recording())).toBe(text);
    expect(() => run.step()).toThrow('Fork it');
  });

  it('forks a marked copy at any tick, which plays on and verifies, and stays as it was', () => {
    const property = fc.property(fc.nat(499), fc.boolean(), (tick, isOpened) => {
      const run = isOpened ? openRun(game, throughFile(original)) : original;
      run.seek(tick);
      const fork = run.fork();
      const after = playRandomly(fork, 130, 9);
      expect([fork.rewound, fork.lastTick, run.rewound, run.lastTick]).toEqual([true, tick + 130, false, 500]);
      expect(verifyRecording(game, throughFile(fork))).toEqual({ tick: tick + 130, hash: after.at(-1) });
      fork.seek(tick + 125);
      expect(fork.simulation.hash()).toBe(after[124]);
    });
    fc.assert(property, {
      seed: 1,
      numRuns: 6,
      examples: [
        [0, true],
        [120, false],
      ],
    });
  });

  it.each([1023, 1024, 1025, 2100])('keeps its own input when it and a fork at tick %i both play on', (tick) => {
    const pointing = sandboxGame({ input: { axes: { x: { min: 0, max: 9999 } } } });
    const point = (run, values) => values.forEach((x) => void run.step({ axes: { x } }));
    const inputOf = (run) => run.recording().segments[0].inputs[0].x.filter((_, at) => at % 2 === 0);
    const values = Array.from({ length: 2100 }, (_, at) => at + 1);
    const run = startRun(pointing);
    point(run, values);
    run.seek(tick);
    const fork = run.fork();
    run.seek(2100);
    point(fork, [7, 8]);
    point(run, [5, 6]);
    expect([inputOf(run), inputOf(fork)]).toEqual([
      [...values, 5, 6],
      [...values.slice(0, tick), 7, 8],
    ]);
  });

  it('goes on in the same segment after it is opened', () => {
    const run = openRun(game, throughFile(original));
    playRandomly(run, 50);
    expect(run.recording().segments).toHaveLength(1);
    expect(verifyRecording(game, throughFile(run)).divergence).toBeUndefined();
  });
});

const Count = defineResource('Count', { value: 0 });
const counting = (change, rules = {}) =>
  sandboxGame({
    uses: [Count],
    systems: [defineSystem('first', () => {}), defineSystem('count', (world) => change(world.resource(Count), world))],
    ...rules,
  });

describe('a run that fails', () => {
  const fragile = counting((count, world) => {
    count.value++;
    if (world.input({}).has('go')) throw new Error('Snap.');
  });

  function crash() {
    const run = startRun(fragile);
    idle(run, 130);
    expect(() => run.step(['go'])).toThrow('"count" failed in tick 131: Snap.');
    return run;
  }

  it('records the last good state, the input, and the tick, system and message', () => {
    const { state, failure } = throughFile(crash());
    expect([state.tick, state.resources.Count.value]).toEqual([130, 130]);
    expect(failure).toEqual({ tick: 131, system: 'count', message: 'Snap.', inputs: [{ actions: ['go'], axes: {} }] });
  });

  it('reproduces the error from its file, until the rules are mended', () => {
    const recording = throughFile(crash());
    expect(verifyRecording(fragile, recording).error).toMatchObject({ system: 'count', tick: 131 });
    expect(
      verifyRecording(
        counting((count) => count.value++),
        recording,
      ).error,
    ).toBeUndefined();
  });

  it('can go on with other input', () => {
    const run = crash();
    run.step();
    expect([run.failure, run.simulation.world.resource(Count).value]).toEqual([undefined, 131]);
  });

  const leaky = counting((count, { tick }) => Object.assign(count, { value: tick < 50 ? tick : Number.NaN }));

  it('is not moved by being saved with NaN in its state', () => {
    const run = startRun(leaky);
    idle(run, 55);
    expect(createJournal().write(run)).toMatchObject({ tick: 49, failure: { tick: 50, system: 'count' } });
    expect(run.recording().state.tick).toBe(49);
    expect([run.simulation.tick, run.lastTick]).toEqual([55, 55]);
  });

  it.each([
    ['seek', (run) => run.seek(10)],
    ['fork', (run) => run.fork()],
  ])('says so when %s has to cut it back to before a NaN', (_, act) => {
    const run = startRun(leaky);
    idle(run, 55);
    expect(() => act(run)).toThrow('"count" failed in tick 50');
    expect([run.simulation.tick, run.lastTick, run.failure.tick]).toEqual([49, 49, 50]);
  });

  it.each([
    ['a checkpoint', (run) => expect(() => idle(run, 200)).toThrow('"count" failed in tick 50: Count.value is NaN')],
    ['a save', (run) => idle(run, 55)],
  ])('is cut back to before a NaN that shows at %s', (_, play) => {
    const run = startRun(leaky);
    play(run);
    const recording = throughFile(run);
    expect([recording.state.tick, recording.failure.system]).toEqual([49, 'count']);
    expect(verifyRecording(leaky, recording).error.message).toContain('Count.value is NaN');
  });
});

describe('under newer rules', () => {
  const old = startRun(counting((count) => count.value++));
  idle(old, 400);
  const recording = throughFile(old);
  const newer = counting((count, { tick }) => Object.assign(count, { value: count.value + (tick > 130 ? 2 : 1) }), {
    version: 2,
  });

  it('the state opens whole, and the old segment stays in the file', () => {
    const run = openRun(newer, recording);
    idle(run, 10);
    const { state, segments } = throughFile(run);
    expect(state.resources.Count.value).toBe(420);
    expect(segments).toEqual([recording.segments[0], expect.objectContaining({ rulesVersion: 2, ticks: 10 })]);
  });

  it('playback says where history stops matching, and skips the rest of that segment', () => {
    const run = openRun(newer, recording);
    idle(run, 10);
    run.seek(300);
    expect(run.simulation.tick).toBe(120);
    expect(run.divergences).toEqual([
      {
        from: 120,
        to: 180,
        rulesVersion: 1,
        isOfEarlierRules: true,
        message: expect.stringContaining('version 1 of the rules'),
      },
    ]);
    run.advance();
    expect([run.simulation.tick, run.simulation.world.resource(Count).value]).toEqual([400, 400]);
  });

  it('taking over in the old history starts a segment of the new rules', () => {
    const run = openRun(newer, recording);
    run.seek(100);
    const fork = run.fork();
    idle(fork, 200);
    expect(fork.recording().segments.map(({ rulesVersion, ticks }) => [rulesVersion, ticks])).toEqual([
      [1, 100],
      [2, 200],
    ]);
    expect(verifyRecording(newer, throughFile(fork)).divergence).toBeUndefined();
  });

  describe('after a migration that changes a setting', () => {
    const number = (label) => setting.integer({ label, default: 1, min: 1, max: 9 });
    const settings = defineSettings({ stride: number('Stride'), hats: number('Hats') });
    const striding = (rules) =>
      counting((count, world) => (count.value += world.settings(settings).stride), { settings, ...rules });

    function migrated(changes) {
      const run = startRun(striding());
      idle(run, 100);
      const migrate = (save) => ({ ...save, settings: { ...save.settings, ...changes } });
      return openRun(striding({ version: 2, migrate }), throughFile(run));
    }

    it('shows no history that never was, and names the setting', () => {
      const run = migrated({ stride: 5 });
      run.seek(30);
      expect([run.simulation.tick, run.simulation.world.resource(Count).value]).toEqual([0, 0]);
      expect(run.divergences[0].message).toContain('The setting "stride" was 1, and is now 5.');
    });

    it('keeps history that the setting makes no difference to', () => {
      const run = migrated({ hats: 5 });
      run.seek(30);
      expect([run.simulation.world.resource(Count).value, run.divergences]).toEqual([30, []]);
    });
  });

  const Tally = defineResource('Tally', { points: 0, bonus: 7 });
  const renamed = { uses: [Tally], version: 2 };

  it('a migration converts what was renamed, and new fields take their defaults', () => {
    const migrate = ({ state, settings }, { version }) => {
      const { Count: count, ...others } = state.resources;
      return { settings, state: { ...state, resources: { ...others, Tally: { points: count.value * version } } } };
    };
    const { world } = openRun(sandboxGame({ ...renamed, migrate }), recording).simulation;
    expect({ ...world.resource(Tally) }).toEqual({ points: 400, bonus: 7 });
  });

  it('state that nothing converts is refused rather than lost, but for a hot reload', () => {
    expect(() => openRun(sandboxGame(renamed), recording)).toThrow('It holds Count');
    const run = openRun(sandboxGame({ uses: [Tally] }), recording, { edited: true });
    expect([run.simulation.tick, run.simulation.world.map.width, run.recording().segments.length]).toEqual([400, 1, 2]);
  });

  it('older rules refuse the file', () => {
    expect(() => openRun(old.simulation.game, throughFile(openRun(newer, recording)))).toThrow(
      'needs version 2 of the rules',
    );
  });
});
