import { describe, expect, it } from 'vitest';
import {
  createJournal,
  createSimulation,
  defineComponent,
  defineKit,
  defineResource,
  defineSystem,
  dropState,
  extendGame,
  field,
  fitCarried,
  MigrationError,
  openJournal,
  openRun,
  readRecording,
  renameState,
  startRun,
  verifyRecording,
  writeRecording,
} from '../index.ts';
import { sandboxGame } from '../sandbox.fixture.ts';

/** A walker who goes a random way forward at each `go`. `counts` adds a field that changes no play. */
function race({ stride = 6, place = 'x', counts = false, ...definition } = {}) {
  const Walker = defineComponent('Walker', { [place]: 0, ...(counts && { steps: 0 }) });
  const walk = defineSystem('walk', (world) => {
    if (!world.input({}).has('go')) return;
    const walker = world.get(world.only(Walker), Walker);
    walker[place] += world.dice.integer(1, stride);
    if (counts) walker.steps++;
  });
  const stats = (world) => ({ far: world.get(world.only(Walker), Walker)[place] });
  return sandboxGame({ uses: [Walker], setup: (world) => world.spawn(Walker), systems: [walk], stats, ...definition });
}

function play(run, ticks) {
  for (let tick = 0; tick < ticks; tick++) run.step(tick % 3 === 0 ? ['go'] : []);
  return run;
}

const fileOf = (run) => readRecording(writeRecording(run.recording()));
const statsAt = (run, ticks) =>
  ticks.map((tick) => {
    run.seek(tick);
    return [run.simulation.tick, run.simulation.stats()];
  });
const TICKS = [130, 0, 59, 199, 200];
const original = play(startRun(race({ digest: 'a' }), { seed: 3 }), 200);
const save = fileOf(original);

describe('after a field is added', () => {
  const game = race({ counts: true, digest: 'b' });

  it('history plays as it did, and verifies', () => {
    const run = openRun(game, save);
    expect(statsAt(run, TICKS)).toEqual(statsAt(original, TICKS));
    expect(run.divergences).toEqual([]);
    expect(verifyRecording(game, save)).toEqual({ tick: 200, hash: expect.any(String), hasOldHashes: true });
  });

  it('history gets new checkpoints once it has been replayed, in a journal too', () => {
    const run = play(openRun(game, save), 50);
    const journal = createJournal();
    const first = journal.write(run);
    first.stored();
    while (run.indexed < 1) run.index();
    const second = journal.write(run);
    const stored = openJournal(game, { parts: [...first.parts.slice(0, second.from), ...second.parts] }).run;
    expect(verifyRecording(game, fileOf(stored))).toEqual({ tick: 250, hash: expect.any(String) });
  });

  it('history still stands when the save was opened and saved again, through two more updates', () => {
    const reopened = fileOf(openRun(race({ counts: true, digest: 'c' }), fileOf(openRun(game, save))));
    const latest = race({ counts: true, digest: 'd' });
    expect(verifyRecording(latest, fileOf(play(openRun(latest, reopened), 70))).divergence).toBeUndefined();
  });

  it('history can be taken over, with the field as it would have been', () => {
    const run = openRun(game, save);
    run.seek(90);
    const fork = play(run.fork(), 40);
    expect(fork.recording().state.components.Walker.fields.steps).toEqual([44]);
    expect(verifyRecording(game, fileOf(fork)).divergence).toBeUndefined();
  });
});

describe('after a number is tuned under the same version', () => {
  const game = race({ stride: 9, digest: 'b' });

  it('the save opens, shows no history that never was, and says which rules played it', () => {
    const run = openRun(game, save);
    expect(run.simulation.snapshot()).toEqual(save.state);
    expect(statsAt(run, [130, 200]).map(([tick]) => tick)).toEqual([0, 200]);
    const message = expect.stringContaining('another build of version 1');
    expect(run.divergences).toEqual([{ from: 0, to: 60, rulesVersion: 1, isOfEarlierRules: true, message }]);
  });

  it('what is played from then on plays back', () => {
    const played = play(openRun(game, save), 100);
    expect(statsAt(openRun(game, fileOf(played)), [270, 210])).toEqual(statsAt(played, [270, 210]));
  });
});

describe('after a field is renamed', () => {
  const migrate = (old) => renameState(old, 'Walker.x', 'Walker.distance');

  it.each([
    [{}, 'The rules changed and kept version 1. Raise it'],
    [{ version: 2 }, 'Give the game a "migrate"'],
    [{ version: 2, migrate: (old) => old }, '"migrate" must convert this in saves from version 1'],
  ])('the error names the field and the cure (%#)', (definition, cure) => {
    const open = () => openRun(race({ place: 'distance', ...definition }), save);
    expect(open).toThrow(MigrationError);
    expect(open).toThrow(`It holds Walker.x, which these rules do not declare.`);
    expect(open).toThrow(cure);
  });

  it('a migration brings back the save and all of its history, in every segment', () => {
    const twoSegments = play(openRun(race({ digest: 'b' }), save), 100);
    const run = openRun(race({ place: 'distance', version: 2, migrate }), fileOf(twoSegments));
    expect(statsAt(run, [...TICKS, 250, 300])).toEqual(statsAt(twoSegments, [...TICKS, 250, 300]));
  });

  it('stored progress goes through the same migration, whether or not its version is known', () => {
    const Unlocks = defineResource('Unlocks', { stars: 0 });
    const steps = (old) => dropState(renameState(old, 'Unlocks.wins', 'Unlocks.stars'), 'Unlocks.junk');
    const game = race({
      version: 3,
      carry: [Unlocks],
      migrate: (old, { version }) => (version < 2 ? steps(old) : old),
    });
    const fitted = { carried: { Unlocks: { stars: 4 } }, dropped: [] };
    expect(fitCarried(game, { Unlocks: { wins: 4, junk: 1 } }, 1)).toEqual(fitted);
    expect(fitCarried(game, { Unlocks: { wins: 4 } })).toEqual(fitted);
    expect(fitCarried(game, { Unlocks: { wins: 4 } }, 2).dropped).toEqual(['Unlocks has no field "wins".']);
  });
});

describe('a kit with a new version', () => {
  function weather(version, name) {
    const Sky = defineResource('Sky', { [name]: 0 });
    const cloud = defineSystem('cloud', (world) => world.resource(Sky)[name]++);
    const migrate = (old) => renameState(old, 'Sky.clouds', `Sky.${name}`);
    return sandboxGame({
      systems: [defineKit('outer', [defineKit('weather', [cloud], { uses: [Sky], version, migrate })])],
    });
  }
  const old = fileOf(play(startRun(weather(1, 'clouds')), 70));

  it('migrates its own state, in a game and in a mod of it, with no work by their authors', () => {
    for (const game of [weather(2, 'cover'), extendGame(weather(2, 'cover'), { id: 'sandbox' })]) {
      expect(openRun(game, old).simulation.snapshot().resources.Sky).toEqual({ cover: 70 });
      expect(verifyRecording(game, old).divergence).toBeUndefined();
    }
  });

  it('writes saves that its older version refuses', () => {
    const newer = fileOf(openRun(weather(2, 'cover'), old));
    expect(() => openRun(weather(1, 'clouds'), newer)).toThrow('needs version 2 of the kit "weather"');
  });
});

describe('equal hashes mean equal futures', () => {
  it('for the order of keys in plain data', () => {
    const Bag = defineResource('Bag', { items: field.json({}) });
    const hashOf = (items) =>
      createSimulation(
        sandboxGame({ uses: [Bag], setup: (world) => Object.assign(world.resource(Bag), { items }) }),
      ).hash();
    expect(hashOf([{ axe: 1, bow: 1 }])).not.toBe(hashOf([{ bow: 1, axe: 1 }]));
    expect(hashOf([{ bow: 1, axe: 1 }])).toBe(hashOf([{ bow: 1, axe: 1 }]));
  });

  it('for -0 in a store, which a file keeps', () => {
    const Ball = defineComponent('Ball', { speed: 0 });
    const flip = defineSystem('flip', (world) => {
      world.store(Ball).speed[1] *= -1;
    });
    const game = sandboxGame({ uses: [Ball], setup: (world) => world.spawn(Ball), systems: [flip] });
    const run = play(startRun(game), 1);
    const { simulation } = openRun(game, fileOf(run));
    expect(simulation.world.store(Ball).speed[1]).toBe(-0);
    expect(simulation.hash()).toBe(run.simulation.hash());
  });
});

describe('rules that would go on after their tick are refused', () => {
  it.each([
    ['an async system', () => defineSystem('late', async () => {}), 'The system "late" is async or a generator'],
    ['a generator system', () => defineSystem('late', function* () {}), 'The system "late" is async or a generator'],
    ['an async setup', () => extendGame(race(), { id: 'mod', setup: async () => {} }), 'The setup is async'],
    ['a promise', () => race({ systems: [defineSystem('late', () => Promise.resolve())] }), '"late" failed in tick 1'],
  ])('%s', (_, define, message) => {
    expect(() => createSimulation(define()).step()).toThrow(message);
  });
});
