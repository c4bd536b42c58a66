import type { Contender, Suite } from '../../harness/suite.ts';
import { speedup } from '../../harness/targets.ts';
import { timeEach } from '../../harness/timing.ts';
import { withTickloom } from './ours.ts';
import { withBitecs, withKoota, withMiniplex, withPlainArrays } from './peers.ts';
import { type Population, populate } from './population.ts';

const PEERS = ['bitecs', 'koota', 'miniplex'];

/** Spawning and churn are off the clock. */
export const suite: Suite = {
  title: 'A system over 100,000 entities',
  metrics: { step: 'µs' },
  cases: () => ['fresh', 'after churn'],
  contenders: {
    tickloom: stepping(withTickloom),
    bitecs: stepping(withBitecs),
    koota: stepping(withKoota),
    miniplex: stepping(withMiniplex),
    'plain arrays': stepping(withPlainArrays),
  },
  targets: [
    speedup({ metric: 'step', cases: ['fresh'], peers: PEERS, atLeast: 1 / 1.15 }),
    speedup({ metric: 'step', cases: ['after churn'], peers: PEERS, atLeast: 1.5 }),
  ],
};

function stepping<Entity>(create: () => Population<Entity>): Contender {
  return (caseName, settings) => {
    const world = create();
    const living = populate(world, { churn: caseName !== 'fresh' });
    world.step();
    const digest = living.reduce((sum, entity, at) => {
      const { x, y } = world.positionOf(entity);
      return sum + (x + 3 * y) * (at + 1);
    }, 0);
    const { microseconds } = timeEach([undefined], { run: world.step }, settings);
    return { figures: { step: microseconds }, answers: [String(digest)] };
  };
}
