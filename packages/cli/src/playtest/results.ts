import { addHeat, type HeatMaps } from './heat.ts';
import type { Assignment } from './plan.ts';
import { bySoonest, causeOf, type Sighting } from './sighting.ts';

/** How one run went. */
export interface Outcome extends Assignment {
  /** The game's own status, or `unfinished` for a run that was stopped, or `refused` if setup turned its seed down. */
  readonly ending: 'won' | 'lost' | 'over' | 'unfinished' | 'faulted' | 'refused';
  /** The tick in which it ended. For an exploration, that of its quickest win, or else its latest. */
  readonly length: number;
  /** How many ticks it took to find out. */
  readonly ticks: number;
  /** What the game said on losing or refusing. */
  readonly reason: string;
}

/** What has come of some runs. Adding results up gives the same whatever their order. */
export interface Results {
  readonly outcomes: Outcome[];
  /** By variant. */
  readonly heat: Map<number, HeatMaps>;
  /** By variant: the name of the component that the input steers, where one was found. */
  readonly heroes: Map<number, string>;
  /** By cause: its soonest sighting, and in how many runs it was seen. */
  readonly faults: Map<string, { sighting: Sighting; runs: number }>;
}

export function createResults(): Results {
  return { outcomes: [], heat: new Map(), heroes: new Map(), faults: new Map() };
}

/** The heat maps of one variant. */
export function heatOf({ heat }: Results, variant: number): HeatMaps {
  const maps = heat.get(variant) ?? new Map();
  heat.set(variant, maps);
  return maps;
}

export function addSighting({ faults }: Results, sighting: Sighting, runs = 1): void {
  const cause = causeOf(sighting.fault);
  const known = faults.get(cause) ?? { sighting, runs: 0 };
  if (bySoonest(sighting, known.sighting) < 0) known.sighting = sighting;
  known.runs += runs;
  faults.set(cause, known);
}

export function addResults(total: Results, more: Results): void {
  for (const outcome of more.outcomes) total.outcomes.push(outcome);
  for (const [variant, maps] of more.heat) addHeat(heatOf(total, variant), maps);
  for (const [variant, hero] of more.heroes) total.heroes.set(variant, hero);
  for (const { sighting, runs } of more.faults.values()) addSighting(total, sighting, runs);
}

/** How many of some runs ended in each way. */
export function countEndings(outcomes: readonly Outcome[]): Record<Outcome['ending'], number> {
  const counts = { won: 0, lost: 0, over: 0, unfinished: 0, faulted: 0, refused: 0 };
  for (const { ending } of outcomes) counts[ending]++;
  return counts;
}
