import { describe, expect, it, vi } from 'vitest';
import { formatSuite } from './report.ts';
import { runSuite } from './run-suite.ts';
import type { Suite, Target, Trial } from './suite.ts';
import { limit, speedup } from './targets.ts';

function run(contenders: Suite['contenders'], targets: Target[] = []) {
  const cases = ['small', 'large'];
  const suite: Suite = { title: 'Sums', metrics: { time: 'ms' }, cases: () => cases, contenders, targets };
  const runTrial = async (name: string, contender: string) => contenders[contender](name, { quick: true });
  return runSuite(suite, { cases, rounds: 3, runTrial });
}

const taking = (times: Record<string, number>) => (name: string) => ({ figures: { time: times[name] } });
const answering = (answers: Trial['answers']) => () => ({ figures: { time: 1 }, answers });

describe('runSuite', () => {
  it('lets contenders take turns, and reports medians and ratios', async () => {
    const order: string[] = [];
    const contender = (name: string, times: number[]) => () => {
      order.push(name);
      return { figures: { time: times.shift() ?? 1 } };
    };
    const { rows } = await run({ tickloom: contender('ours', [90, 1, 2]), peer: contender('peer', [8, 6, 10]) });
    expect(order.slice(0, 6)).toEqual(['ours', 'peer', 'peer', 'ours', 'ours', 'peer']);
    expect(rows[0]).toMatchObject({ case: 'small', medians: { tickloom: 2, peer: 8 }, ratios: { peer: 4 } });
    expect(rows[0].ranges).toEqual({ tickloom: [1, 90], peer: [6, 10] });
  });

  it('does not repeat a long trial of a peer that another peer beats', async () => {
    let now = 0;
    const clock = vi.spyOn(performance, 'now').mockImplementation(() => now);
    const calls: string[] = [];
    const slow = (name: string, time: number) => (caseName: string) => {
      now += 5000;
      if (caseName === 'small') calls.push(name);
      return { figures: { time } };
    };
    await run({ tickloom: slow('ours', 9), best: slow('best', 2), worst: slow('worst', 3) });
    clock.mockRestore();
    expect(calls).toEqual(['ours', 'best', 'worst', 'best', 'ours', 'ours', 'best']);
  });

  it('judges a speedup against the best peer in each case', async () => {
    const { verdicts } = await run(
      {
        tickloom: taking({ small: 1, large: 1 }),
        a: taking({ small: 2, large: 50 }),
        b: taking({ small: 9, large: 8 }),
      },
      [
        speedup({ metric: 'time', atLeast: 3 }),
        speedup({ metric: 'time', atLeast: 3, on: 'the geometric mean' }),
        speedup({ metric: 'time', atLeast: 3, cases: ['large'], peers: ['a'] }),
        speedup({ metric: 'time', atLeast: 3, cases: ['not run'] }),
      ],
    );
    expect(verdicts).toMatchObject([
      { measured: 2, met: false },
      { measured: expect.closeTo(4), met: true },
      { measured: 50, met: true },
    ]);
  });

  it('judges the worst case against a limit, where there are no peers', async () => {
    const result = await run({ tickloom: taking({ small: 1, large: 70 }) }, [
      limit({ metric: 'time', atMost: 50 }),
      limit({ metric: 'time', atLeast: 1 }),
    ]);
    expect(formatSuite('sums', result).split('\n')).toEqual([
      '## Sums (sums)',
      '',
      '| Case  | Metric    | tickloom |',
      '| ----- | --------- | -------- |',
      '| small | time (ms) | 1        |',
      '| large | time (ms) | 70       |',
      '',
      '- MISSED: time: at most 50 ms. Measured 70.',
      '- Met: time: at least 1 ms. Measured 1.',
      '',
    ]);
  });

  it('reports answers that differ by more than rounding', async () => {
    const { disagreements } = await run({
      tickloom: answering([0.3, Infinity, null]),
      rounding: answering([0.1 + 0.2, Infinity, null]),
      wrong: answering([0.3, 7, null]),
      short: answering([0.3]),
      silent: answering(undefined),
    });
    expect(disagreements.filter((line) => line.startsWith('small'))).toEqual([
      'small: answer 2 is 7 from wrong, but Infinity from tickloom',
      'small: short gave 1 answers, but tickloom gave 3',
    ]);
  });

  it('refuses a trial that leaves a metric out', async () => {
    await expect(run({ tickloom: () => ({ figures: {} }) })).rejects.toThrow('no figure for "time" on small');
  });
});
