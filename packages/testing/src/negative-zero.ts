import { createSimulation, type Simulation } from '@tickloom/core';
import { compareSystems, type Trace } from './trace.ts';

/** One field of a component, for every entity. */
interface Column {
  readonly label: string;
  readonly values: Float32Array | Float64Array;
}

/**
 * Says so if a -0 in a store, which a restore turns into 0, explains why a tick went another way. The proof is that the
 * undisturbed game repeats the tick, but no longer does once that field's -0 is 0.
 */
export function blameNegativeZero(trace: Trace, tick: number): string | undefined {
  if (tick === 0) return undefined;
  const replay = (): Simulation => {
    const simulation = createSimulation(trace.game, trace.start);
    for (const { inputs } of trace.ticks.slice(1, tick)) simulation.step(...inputs);
    return simulation;
  };
  const control = replay();
  const suspects = floatColumns(control).flatMap(({ values }, index) => (values.some(isNegativeZero) ? [index] : []));
  if (suspects.length === 0 || !repeatsTick(trace, control, tick)) return undefined;

  for (const index of suspects) {
    const simulation = replay();
    const { label, values } = floatColumns(simulation)[index];
    values.set(values.map((value) => value + 0));
    if (repeatsTick(trace, simulation, tick)) continue;
    return (
      `The cause is a -0 in ${label}, written and read through a store. A saved state holds it as 0, and a division ` +
      'tells the two apart. Add 0 as you write it: `x[entity] = value + 0`.'
    );
  }
  return undefined;
}

const isNegativeZero = (value: number): boolean => Object.is(value, -0);

function floatColumns({ game, world }: Simulation): Column[] {
  return game.uses
    .filter((declaration) => declaration.kind === 'component')
    .flatMap((component) =>
      Object.entries<unknown>(world.store(component)).flatMap(([field, values]) =>
        values instanceof Float64Array || values instanceof Float32Array
          ? [{ label: `${component.name}.${field}`, values }]
          : [],
      ),
    );
}

function repeatsTick(trace: Trace, simulation: Simulation, tick: number): boolean {
  const { inputs } = trace.ticks[tick];
  return compareSystems(trace, simulation, () => simulation.step(...inputs)) === undefined;
}
