import type { Simulation } from '@tickloom/core';
import { pinCommands } from '@tickloom/core/host';
import type { Readout } from '../view/view.ts';

/** Rows stay on the screen while the game goes on, so their commands must keep meaning the entities that they named. */
export function pinRows(simulation: Simulation, rows: readonly Readout[]): Readout[] {
  return rows.map((row) => (row.command ? { ...row, command: pinCommands(simulation, [row.command])[0] } : row));
}
