import { expect, it } from 'vitest';
import { RECORDING_LIMITS } from '../host.ts';
import {
  createJournal,
  createSimulation,
  defineContent,
  defineResource,
  field,
  InputError,
  openJournal,
  openRun,
  readRecording,
  startRun,
  verifyRecording,
  writeRecording,
} from '../index.ts';
import { idle, sandboxGame } from '../sandbox.fixture.ts';

const MB = 1024 * 1024;
const game = sandboxGame();
const throughFile = (run) => readRecording(writeRecording(run.recording()));
const reloaded = (run) => openRun(run.simulation.game, run.recording(), { edited: true });

/** An idle game's recording, made without playing it. `ticks` is a multiple of the longest gap between checkpoints. */
function idleRecording(ticks) {
  const recording = startRun(game, { seed: 7 }).recording();
  const simulation = createSimulation(game, { seed: 7 });
  const checkpoints = Array.from({ length: ticks / RECORDING_LIMITS.ticksBetweenCheckpoints + 1 }, (_, index) => {
    simulation.restore({ ...recording.state, tick: index * RECORDING_LIMITS.ticksBetweenCheckpoints });
    return [simulation.tick, simulation.hash()];
  });
  return { ...recording, state: simulation.snapshot(), segments: [{ ...recording.segments[0], ticks, checkpoints }] };
}

it('drops the oldest history of a run that passes the limit of ticks, and remembers its seed', () => {
  const run = openRun(game, idleRecording(RECORDING_LIMITS.ticks));
  expect(throughFile(run).droppedTicks).toBeUndefined();
  for (const ticks of [1, 200]) {
    idle(run, ticks);
    const recording = throughFile(run);
    const opened = openRun(game, recording);
    expect(recording.droppedTicks).toBeGreaterThan(RECORDING_LIMITS.ticks);
    expect([opened.firstTick, opened.lastTick, opened.origin.seed]).toEqual([recording.droppedTicks, run.lastTick, 7]);
    expect(verifyRecording(game, recording)).toEqual({ tick: run.lastTick, hash: run.simulation.hash() });
  }
});

it('cuts a long history into segments, so that it can leave a little at a time', () => {
  const run = openRun(game, idleRecording(RECORDING_LIMITS.ticks / 8));
  idle(run, 100);
  const hash = run.simulation.hash();
  expect(throughFile(run).segments.map(({ ticks }) => ticks)).toEqual([1_250_040, 60]);
  expect(run.fork().recording()).toEqual(run.recording());
  expect(openRun(game, throughFile(run)).simulation.hash()).toBe(hash);
});

it('drops the oldest segment after too many hot reloads, in a file and in a journal', () => {
  const journal = createJournal();
  const segments = [];
  let run = startRun(game, { seed: 7 });
  for (let count = 0; count < RECORDING_LIMITS.segments; count++) {
    run.step();
    const recording = run.recording();
    segments.push(recording.segments.at(-1));
    run = openRun(game, { ...recording, segments: segments.slice(-1) }, { edited: true });
  }
  run = openRun(game, { ...run.recording(), segments });
  const first = journal.write(run);
  first.stored();
  run = reloaded(run);
  run.step();
  const second = journal.write(run);
  const recording = throughFile(run);

  expect([first.droppedTicks, second.droppedTicks, recording.droppedTicks, recording.seed]).toEqual([0, 1, 1, 7]);
  expect(recording.segments).toHaveLength(RECORDING_LIMITS.segments);
  const opened = openJournal(game, { parts: [...first.parts.slice(0, second.from), ...second.parts] }).run;
  expect(opened.recording()).toEqual(recording);
  opened.seek(0);
  expect(opened.simulation.tick).toBe(1);
});

it.each([0, 5])('adds no segment for a hot reload with no tick since the last, at tick %i', (ticks) => {
  const run = startRun(game, { seed: 7 });
  idle(run, ticks);
  const once = reloaded(run);
  const thrice = reloaded(reloaded(once));
  expect(throughFile(thrice)).toEqual(throughFile(once));
  expect([thrice.origin.seed, throughFile(thrice).droppedTicks]).toEqual([7, undefined]);
});

const Diary = defineResource('Diary', { text: field.json('') });
// Three bytes each in a file, which is what a host measures.
const diarist = (megabytes) =>
  sandboxGame({
    uses: [Diary],
    setup: (world) => Object.assign(world.resource(Diary), { text: '語'.repeat((megabytes * MB) / 3) }),
  });

it('drops the oldest history to stay within the limit of bytes', () => {
  let run = startRun(diarist(9));
  for (let count = 0; count < 3; count++) {
    run.step();
    run = reloaded(run);
  }
  const text = writeRecording(run.recording());
  expect(Buffer.byteLength(text)).toBeLessThan(RECORDING_LIMITS.bytes);
  expect(readRecording(text)).toMatchObject({ droppedTicks: 2, segments: [{ ticks: 1 }, { ticks: 0 }] });
});

it('counts input towards that limit, however it is spread', () => {
  const axes = { x: { min: -1e15, max: 1e15 } };
  const content = 'c'.repeat(RECORDING_LIMITS.bytes - 20_000);
  const pointing = sandboxGame({ input: { axes }, content: defineContent((data) => data) });
  const run = startRun(pointing, { content });
  const sizes = [900, 200].map((ticks) => {
    for (let tick = 0; tick < ticks; tick++) run.step({ axes: { x: -1e14 - tick } });
    const recording = run.recording();
    return [recording.droppedTicks, writeRecording(recording).length <= RECORDING_LIMITS.bytes];
  });
  expect(sizes).toEqual([
    [undefined, true],
    [1100, true],
  ]);
});

it('refuses to write a state that is too large, and leaves the run as it is', () => {
  const run = startRun(diarist(33));
  run.step();
  for (const write of [() => writeRecording(run.recording()), () => createJournal().write(run)]) {
    expect(write).toThrow(InputError);
    expect(write).toThrow('its state and content are too large');
  }
  expect([run.firstTick, run.lastTick]).toEqual([0, 1]);
});

it('refuses to write a recording that was put together past the limits', () => {
  const recording = startRun(game).recording();
  const segments = Array(RECORDING_LIMITS.segments + 1).fill(recording.segments[0]);
  expect(() => writeRecording({ ...recording, segments })).toThrow('1001 segments, and the limit is 1000');
});

it('reads back any value of an axis that a step takes', () => {
  const wide = sandboxGame({ input: { axes: { x: { min: 0, max: 1e30 } } } });
  const run = startRun(wide);
  run.step({ axes: { x: 1e30 } });
  expect(throughFile(run).segments[0].inputs).toEqual([{ x: [1e30, 1] }]);
});
