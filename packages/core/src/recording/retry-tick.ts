import type { PlayerInput } from '../game/input.ts';
import type { Simulation } from '../simulation.ts';

/** Runs a tick that failed before. It checks the state after each system, so that one that leaves NaN is named too. */
export function retryTick(simulation: Simulation, inputs: readonly PlayerInput[]): void {
  const before = simulation.snapshot();
  simulation.step(...inputs);
  try {
    simulation.snapshot();
  } catch {
    simulation.restore(before);
    simulation.watch((_, run) => {
      run();
      simulation.snapshot();
    });
    try {
      simulation.step(...inputs);
    } finally {
      simulation.watch(undefined);
    }
  }
}
