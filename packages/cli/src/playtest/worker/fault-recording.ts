import { type Game, type Recording, type SimulationOptions, SystemError, startRun } from '@tickloom/core';
import type { Fault } from '@tickloom/core/host';
import { supervise } from '../../watchdog.ts';
import { type Hold, readerOf } from '../holds.ts';

/**
 * A recording that stands just before a fault and names it as its `failure`, as one of a crash in the player does.
 * Where setup itself is at fault there is no state to save, so it holds an empty world with the seed and settings.
 */
export function recordFault(game: Game, options: SimulationOptions, holds: readonly Hold[], fault: Fault): Recording {
  const hasNoState = fault.tick === 0 && (fault.part === 'setup' || fault.kind === 'nan');
  const run = startRun(hasNoState ? { ...game, setup: () => {} } : game, options);
  const next = readerOf(holds);
  let inputs = next();
  let recording = run.recording();
  let isStopped = false;
  // Rules that differ from one play to the next can fail sooner this time, or never finish.
  supervise({
    advance(): boolean {
      if (isStopped) return false;
      // A run names the system that leaves NaN, given that tick to play.
      const lastTick = fault.kind === 'nan' ? fault.tick : fault.tick - 1;
      if (inputs && run.lastTick < lastTick && run.simulation.status === 'playing' && !run.failure) {
        try {
          run.step(...inputs);
        } catch (error) {
          if (!(error instanceof SystemError)) throw error;
        }
        inputs = next();
        return true;
      }
      recording = run.recording();
      return false;
    },
    interrupted(): void {
      isStopped = true;
    },
  });
  const { tick, part, detail } = fault;
  const failed = tick > 0 ? (inputs ?? []) : [];
  return { ...recording, failure: recording.failure ?? { tick, system: part, message: detail, inputs: failed } };
}
