import { Health, type ReadonlyWorld } from '@tickloom/core';
import { Food, Level, Pacman } from './components.ts';

/** The stats. The players' scores and lives are added up, and `dots` leaves out the power-ups. */
export type Figures = Record<'score' | 'level' | 'lives' | 'dots', number>;

export function stats(world: ReadonlyWorld): Figures {
  const pacmen = world.query(Pacman);
  return {
    score: pacmen.reduce((sum, pacman) => sum + world.get(pacman, Pacman).score, 0),
    level: world.resource(Level).number,
    lives: pacmen.reduce((sum, pacman) => sum + world.get(pacman, Health).current, 0),
    dots: world.resource(Food).dots,
  };
}
