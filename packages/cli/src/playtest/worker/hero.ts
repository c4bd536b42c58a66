import { type Component, createDice, type Entity, Position, type Simulation } from '@tickloom/core';
import { Playthrough } from '../../playthrough.ts';
import { supervise } from '../../watchdog.ts';
import { rollHolds } from '../explore/random-holds.ts';
import { readerOf } from '../holds.ts';

const TRIALS = 6;
/** Long enough to outlast a countdown. */
const TRIAL_SECONDS = 10;
const TRIAL_TURNS = 20;

/**
 * Finds the component of what the input steers, with no word from the game. Two worlds start alike and get different
 * inputs, and the first entities whose places differ get votes. The fewer entities a component has, the more they count.
 */
export function findHero(start: () => Simulation, limitMs: number | undefined): Component | undefined {
  const votes = new Map<Component, number>();
  for (let trial = 0; trial < TRIALS; trial++) {
    const playthrough = new Playthrough({
      start,
      checksRestores: false,
      limitMs,
      playerOf(first) {
        const second = start();
        const [playFirst, playSecond] = [0, 1].map((side) => randomPlayer(first, 2 * trial + side));
        return () => {
          if (!first.game.uses.includes(Position) || vote(votes, first, second)) return undefined;
          const inputs = playSecond();
          if (inputs) second.step(...inputs);
          return playFirst();
        };
      },
    });
    supervise(playthrough);
    // The runs themselves will meet it.
    if (playthrough.fault?.kind === 'endless' || playthrough.refusal) break;
  }
  // The sort is stable, so a tie goes to the one declared first. A game's own come before its systems'.
  return [...votes].sort((a, b) => b[1] - a[1]).find(([, count]) => count > 0)?.[0];
}

function randomPlayer(simulation: Simulation, seed: number): ReturnType<typeof readerOf> {
  const { game } = simulation;
  const dice = createDice(seed);
  let ticksLeft = game.clock === 'turns' ? TRIAL_TURNS : game.clock * TRIAL_SECONDS;
  const holds = [];
  while (ticksLeft > 0) {
    for (const hold of rollHolds(simulation, dice)) {
      holds.push(hold);
      ticksLeft -= hold.ticks;
    }
  }
  return readerOf(holds);
}

/** Says whether any places differ. */
function vote(votes: Map<Component, number>, { world }: Simulation, { world: other }: Simulation): boolean {
  const [here, there] = [world.store(Position), other.store(Position)];
  const differs = (entity: Entity): boolean =>
    !other.has(entity, Position) || here.x[entity] !== there.x[entity] || here.y[entity] !== there.y[entity];
  if (!world.query(Position).some(differs)) return false;
  for (const component of world.declarations) {
    if (component.kind !== 'component') continue;
    const members = world.query(Position, component);
    votes.set(component, (votes.get(component) ?? 0) + (members.some(differs) ? 1 / members.length : 0));
  }
  return true;
}
