import { median } from './statistics.ts';
import { OURS, type Row, type Suite, type Trial, type Verdict } from './suite.ts';

/** Answers are sums of floating-point numbers, which libraries add up in different orders. */
const RELATIVE_TOLERANCE = 1e-9;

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
}

/** Runs one trial at a time. Contenders take turns, so that a spell of noise on the machine falls on all of them. */
export async function runSuite(suite: Suite, { cases, rounds, runTrial }: Plan): Promise<SuiteResult> {
  const contenders = Object.keys(suite.contenders);
  const rows: Row[] = [];
  const disagreements: string[] = [];
  for (const caseName of cases) {
    const trials: NamedTrial[] = [];
    for (let round = 0; round < rounds; round++) {
      for (const contender of round % 2 === 0 ? contenders : contenders.toReversed()) {
        trials.push({ contender, ...(await runTrial(caseName, contender)) });
      }
    }
    rows.push(...summarize(suite, caseName, trials));
    disagreements.push(...compareAnswers(trials).map((difference) => `${caseName}: ${difference}`));
  }
  const verdicts = suite.targets.flatMap((target) => target(rows) ?? []);
  return { title: suite.title, rounds, rows, verdicts, disagreements };
}

function summarize(suite: Suite, caseName: string, trials: readonly NamedTrial[]): Row[] {
  return Object.entries(suite.metrics).map(([metric, unit]) => {
    const medians: Record<string, number> = {};
    for (const name of Object.keys(suite.contenders)) {
      const figures = trials.filter(({ contender }) => contender === name).map(({ figures }) => figures[metric]);
      if (!figures.every(Number.isFinite)) throw new Error(`${name} gave no figure for "${metric}" on ${caseName}.`);
      medians[name] = median(figures);
    }
    const peers = Object.keys(medians).filter((name) => name !== OURS);
    const ratios = Object.fromEntries(peers.map((peer) => [peer, medians[peer] / medians[OURS]]));
    return { case: caseName, metric, unit, medians, ratios };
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
