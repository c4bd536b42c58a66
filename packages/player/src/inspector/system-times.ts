import type { Simulation, System } from '@tickloom/core';

/** Browsers blur their clocks to about 0.1 ms, so a system's time shows only as an average over many ticks. */
const AVERAGED_TICKS = 120;

/** Times each system of a simulation. Returns the running averages in milliseconds, which it keeps up to date. */
export function timeSystems(simulation: Simulation): ReadonlyMap<System, number> {
  const averages = new Map<System, number>();
  const runs = new Map<System, number>();
  simulation.watch((system, run) => {
    const start = performance.now();
    run();
    const taken = performance.now() - start;
    const count = Math.min((runs.get(system) ?? 0) + 1, AVERAGED_TICKS);
    const average = averages.get(system) ?? 0;
    runs.set(system, count);
    averages.set(system, average + (taken - average) / count);
  });
  return averages;
}
