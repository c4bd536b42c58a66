import type { Component } from '@tickloom/core';
import type { Fault } from '@tickloom/core/host';
import { supervise } from '../../watchdog.ts';
import { holdsOf } from '../explore/archive.ts';
import { Explorer, type Landmark } from '../explore/explorer.ts';
import { HeatRecorder } from '../heat.ts';
import type { Assignment } from '../plan.ts';
import { addSighting, heatOf, type Outcome, type Results } from '../results.ts';
import { causeOf } from '../sighting.ts';
import { type Context, replay, startOf } from './context.ts';
import { outcomeOf } from './play-seeds.ts';

/** What exploring one seed takes. */
export interface Exploration {
  readonly assignment: Assignment;
  readonly hero: Component | undefined;
  readonly results: Results;
  /** Told the ticks played so far, again and again. Says whether time is up. */
  isTimeUp(ticks: number): boolean;
}

/** Explores one seed, and adds what came of it to the results. */
export function exploreSeed(context: Context, { assignment, hero, results, isTimeUp }: Exploration): void {
  const start = startOf(context, assignment);
  const opening = replay(start, [], { checksRestores: false });
  const { simulation, fault } = opening;
  if (fault) addSighting(results, { ...assignment, fault, holds: [] });
  if (fault || simulation?.status !== 'playing') {
    results.outcomes.push(outcomeOf(assignment, opening));
    return;
  }
  const explorer = new Explorer({
    simulation,
    seed: assignment.seed,
    hero,
    heat: new HeatRecorder(heatOf(results, assignment.variant), hero),
    isOver: (ticks) => isTimeUp(ticks) || ticks >= context.plan.ticks,
  });
  supervise(explorer);

  const { faults, quickestWin, farthest, samples, loss, ticks } = explorer;
  for (const landmark of [quickestWin, farthest, ...samples]) {
    if (!landmark) continue;
    const holds = holdsOf(landmark.trail);
    const again = replay(start, holds, { checksRestores: true });
    const found = again.fault ?? (again.simulation?.hash() === landmark.hash ? undefined : strayedFrom(landmark));
    if (found && !faults.has(causeOf(found))) faults.set(causeOf(found), { fault: found, holds });
  }
  for (const sighting of faults.values()) addSighting(results, { ...assignment, ...sighting });
  const length = (quickestWin ?? farthest)?.tick ?? 0;
  results.outcomes.push({ ...assignment, ending: endingOf(explorer), length, ticks, reason: loss?.reason ?? '' });
}

function endingOf({ quickestWin, faults, loss, hasEnded }: Explorer): Outcome['ending'] {
  if (quickestWin) return 'won';
  if (faults.size > 0) return 'faulted';
  if (hasEnded) return 'over';
  return loss ? 'lost' : 'unfinished';
}

function strayedFrom({ tick }: Landmark): Fault {
  const detail = 'these inputs gave one state when play went back to earlier ticks on the way, and another when not.';
  return { kind: 'restore', part: 'restore', tick, detail };
}
