import { median } from './statistics.ts';
import type { Settings } from './suite.ts';

const FULL = { warmUpMs: 300, measureMs: 200 };
const QUICK = { warmUpMs: 30, measureMs: 20 };

/** Work to time on each of a list of inputs. Reading the clock costs about 0.1 µs a call, so batch tiny work. */
export interface Work<Input, Answer> {
  /** The fewest calls that warm it up, for a library that builds an index after some use. A quick run ignores it. */
  readonly warmUpCalls?: number;
  /** The fewest passes to take the median of, for work whose one pass fills the time. A quick run ignores it. */
  readonly passes?: number;
  /** Runs before each call, off the clock. */
  prepare?(input: Input): void;
  run(input: Input): Answer;
}

/** What `timeEach` measured. */
export interface Timing<Answer> {
  /** The mean time of a call once warm, in the median pass. */
  readonly microseconds: number;
  /** The longest single call, warm-up included: work that a library puts off until later shows here. */
  readonly slowestMs: number;
  /** Each input's answer, from the last pass. */
  readonly answers: Answer[];
}

/** Warms the work up, then times whole passes over the inputs: at least one, and more if they are short. */
export function timeEach<Input, Answer>(
  inputs: readonly Input[],
  work: Work<Input, Answer>,
  { quick }: Settings,
): Timing<Answer> {
  if (inputs.length === 0) throw new RangeError('There are no inputs to time.');
  const { warmUpMs, measureMs } = quick ? QUICK : FULL;
  const answers: Answer[] = [];
  let slowestMs = 0;
  const timeCall = (index: number): number => {
    work.prepare?.(inputs[index]);
    const start = performance.now();
    answers[index] = work.run(inputs[index]);
    const elapsed = performance.now() - start;
    slowestMs = Math.max(slowestMs, elapsed);
    return elapsed;
  };

  const warmUpCalls = quick ? 0 : (work.warmUpCalls ?? 0);
  for (let call = 0, spent = 0; spent < warmUpMs || call < warmUpCalls; call++) spent += timeCall(call % inputs.length);
  const passes: number[] = [];
  const fewestPasses = quick ? 1 : (work.passes ?? 1);
  for (let spent = 0; spent < measureMs || passes.length < fewestPasses; spent += passes[passes.length - 1]) {
    passes.push(inputs.reduce((sum, _, index) => sum + timeCall(index), 0));
  }
  return { microseconds: (median(passes) * 1000) / inputs.length, slowestMs, answers };
}
