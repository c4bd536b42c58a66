import { median } from './statistics.ts';
import { OURS, type Row, type Suite, type Trial, type Verdict } from './suite.ts';

/** Answers are sums of floating-point numbers, which libraries add up in different orders. */
const RELATIVE_TOLERANCE = 1e-9;

/** A peer whose first trial takes longer than this gets no more, unless it leads the peers in some metric. */
const LONG_TRIAL_MS = 2000;

/** All that running a suite found. */
export interface SuiteResult {
  readonly title: string;
  readonly rounds: number;
  readonly rows: readonly Row[];
  readonly verdicts: readonly Verdict[];
  /** Where answers differ. If there are any, the figures compare different work and mean nothing. */
  readonly disagreements: readonly string[];
}

interface Plan {
  readonly cases: readonly string[];
  readonly rounds: number;
  runTrial(caseName: string, contender: string): Promise<Trial>;
}

interface NamedTrial extends Trial {
  readonly contender: string;
  readonly milliseconds: number;
}

/** Runs one trial at a time. Contenders take turns, so that a spell of noise on the machine falls on all of them. */
export async function runSuite(suite: Suite, { cases, rounds, runTrial }: Plan): Promise<SuiteResult> {
  const rows: Row[] = [];
  const disagreements: string[] = [];
  for (const caseName of cases) {
    const trials: NamedTrial[] = [];
    let contenders = Object.keys(suite.contenders);
    for (let round = 0; round < rounds; round++) {
      for (const contender of round % 2 === 0 ? contenders : contenders.toReversed()) {
        const start = performance.now();
        const trial = await runTrial(caseName, contender);
        trials.push({ contender, ...trial, milliseconds: performance.now() - start });
      }
      if (round === 0) contenders = worthRepeating(trials);
    }
    rows.push(...summarize(suite, caseName, trials));
    disagreements.push(...compareAnswers(trials).map((difference) => `${caseName}: ${difference}`));
  }
  const verdicts = suite.targets.flatMap((target) => target(rows) ?? []);
  return { title: suite.title, rounds, rows, verdicts, disagreements };
}

function worthRepeating(trials: readonly NamedTrial[]): string[] {
  const peers = trials.filter(({ contender }) => contender !== OURS);
  const leads = ({ figures }: Trial): boolean =>
    Object.entries(figures).some(([metric, figure]) => peers.every((peer) => figure <= peer.figures[metric]));
  return trials
    .filter((trial) => trial.contender === OURS || trial.milliseconds <= LONG_TRIAL_MS || leads(trial))
    .map(({ contender }) => contender);
}

function summarize(suite: Suite, caseName: string, trials: readonly NamedTrial[]): Row[] {
  return Object.entries(suite.metrics).map(([metric, unit]) => {
    const medians: Record<string, number> = {};
    const ranges: Record<string, [number, number]> = {};
    for (const name of Object.keys(suite.contenders)) {
      const figures = trials.filter(({ contender }) => contender === name).map(({ figures }) => figures[metric]);
      if (!figures.every(Number.isFinite)) throw new Error(`${name} gave no figure for "${metric}" on ${caseName}.`);
      medians[name] = median(figures);
      ranges[name] = [Math.min(...figures), Math.max(...figures)];
    }
    const peers = Object.keys(medians).filter((name) => name !== OURS);
    const ratios = Object.fromEntries(peers.map((peer) => [peer, medians[peer] / medians[OURS]]));
    return { case: caseName, metric, unit, medians, ranges, ratios };
  });
}

function compareAnswers(trials: readonly NamedTrial[]): string[] {
  const [first, ...others] = trials.flatMap(({ contender, answers }) => (answers ? [{ contender, answers }] : []));
  const differences = others.flatMap(({ contender, answers }) => {
    if (answers.length !== first.answers.length) {
      return `${contender} gave ${answers.length} answers, but ${first.contender} gave ${first.answers.length}`;
    }
    const at = answers.findIndex((answer, index) => !agree(answer, first.answers[index]));
    if (at < 0) return [];
    return `answer ${at + 1} is ${answers[at]} from ${contender}, but ${first.answers[at]} from ${first.contender}`;
  });
  return [...new Set(differences)];
}

function agree(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== 'number' || typeof b !== 'number') return false;
  return Math.abs(a - b) <= RELATIVE_TOLERANCE * Math.min(Math.abs(a), Math.abs(b));
}
