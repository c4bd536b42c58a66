import type { Contender } from '../../harness/suite.ts';
import { timeEach } from '../../harness/timing.ts';
import { createRandom } from '../../random.ts';
import { type Population, populate } from './population.ts';

/** The case in which each tick despawns one entity and spawns another, on the clock. */
export const RESPAWNING = 'one respawn a tick';

/** Times a tick of one library's world. Filling it, and the churn of the case 'after churn', are off the clock. */
export function stepping<Entity>(create: () => Population<Entity>): Contender {
  return (caseName, settings) => {
    const world = create();
    const living = populate(world, { churn: caseName === 'after churn' });
    const random = createRandom(11);
    function respawnAndStep(): void {
      const at = random(living.length);
      world.despawn(living[at]);
      living[at] = world.spawn({ x: 1, y: 2 });
      world.step();
    }
    const run = caseName === RESPAWNING ? respawnAndStep : world.step;
    run();
    const digest = living.reduce((sum, entity, at) => {
      const { x, y } = world.positionOf(entity);
      return sum + (x + 3 * y) * (at + 1);
    }, 0);
    const { microseconds } = timeEach([undefined], { run }, settings);
    return { figures: { step: microseconds }, answers: [String(digest)] };
  };
}
