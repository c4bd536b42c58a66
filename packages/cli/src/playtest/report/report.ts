import type { Game } from '@tickloom/core';
import { describeFault } from '@tickloom/core/host';
import type { Plan } from '../plan.ts';
import { countEndings, type Outcome, type Results } from '../results.ts';
import type { Finding } from '../worker/finding.ts';

/** A fault, in how many runs it was seen, and the name of its recording. */
export interface ReportedFault extends Finding {
  readonly runs: number;
  readonly file: string;
}

/** All that a playtest found. The outcomes are in the order of their seeds. */
export interface Report {
  readonly game: Game;
  readonly plan: Plan;
  readonly results: Results;
  readonly faults: readonly ReportedFault[];
}

/** The outcomes of each variant. */
export function byVariant({ plan, results }: Report): Outcome[][] {
  const lists = plan.variants.map((): Outcome[] => []);
  for (const outcome of results.outcomes) lists[outcome.variant].push(outcome);
  return lists;
}

/** What the command prints. It has no timings or paths, so that equal playtests print equal lines. */
export function summarize(report: Report): object {
  const { game, plan, results, faults } = report;
  const totalsOf = (outcomes: readonly Outcome[]): object => ({
    runs: outcomes.length,
    ...countEndings(outcomes),
    ticks: outcomes.reduce((sum, { ticks }) => sum + ticks, 0),
  });
  const sweep = byVariant(report).map((outcomes, at) => ({ settings: plan.variants[at].label, ...totalsOf(outcomes) }));
  return {
    game: game.id,
    input: plan.input,
    ...totalsOf(results.outcomes),
    faults: faults.length,
    found: faults.map(({ fault, seed, inputs, file }) => {
      return { kind: fault.kind, message: describeFault(fault), seed, tick: fault.tick, inputs, file };
    }),
    ...(plan.variants[0].label && { sweep }),
  };
}
