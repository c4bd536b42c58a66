import type { Point } from '@tickloom/grid';
import { type Layer, marksLayer, type Pen } from '@tickloom/renderer';
import { Attacked } from '../events.ts';
import { CHALK, GOLD, STEEL } from './art/palette.ts';

/** Shorter than the time between attacks, so that only one is ever under way. */
const SECONDS = 0.16;
const PIXEL = 1 / 16;

interface Flight {
  readonly from: Point;
  readonly to: Point;
  readonly weapon?: 'arrow' | 'sword';
  age: number;
}

/** The player's attack on its way: an arrow, the wave of a sword, or the sweep of a blow. */
export function attackLayer(): Layer {
  let flight: Flight | undefined;
  const marks = marksLayer((pen, { elapsed }) => {
    if (!flight || flight.age > SECONDS) return;
    drawFlight(pen, flight);
    flight.age += elapsed;
  });
  return {
    ...marks,
    tick(world): void {
      for (const attack of world.events(Attacked)) flight = { ...attack, age: 0 };
    },
    reset(): void {
      flight = undefined;
    },
  };
}

function drawFlight(pen: Pen, { from, to, weapon, age }: Flight): void {
  const way = { x: Math.sign(to.x - from.x), y: Math.sign(to.y - from.y) };
  const progress = weapon ? 0.4 + (0.6 * age) / SECONDS : 0.8 + (0.4 * age) / SECONDS;
  /** A place so far behind the tip and to its side, in tiles. */
  const near = (behind: number, aside = 0): Point => ({
    x: from.x + (to.x - from.x) * progress - way.x * behind + way.y * aside,
    y: from.y + (to.y - from.y) * progress - way.y * behind + way.x * aside,
  });
  if (weapon) pen.line(near(1.4), near(0), { colour: CHALK, alpha: 0.25, width: 2 * PIXEL });
  if (weapon === 'arrow') {
    pen.line(near(0.7), near(0), { colour: GOLD, width: PIXEL });
    pen.path([near(0.18, -0.14), near(0), near(0.18, 0.14)], { colour: STEEL, width: PIXEL });
  } else {
    const crescent = [near(0.35, -0.5), near(0.08, -0.25), near(0), near(0.08, 0.25), near(0.35, 0.5)];
    pen.path(crescent, { colour: weapon ? STEEL : CHALK, width: 2 * PIXEL });
  }
}
