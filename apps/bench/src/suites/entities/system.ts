import type { Suite } from '../../harness/suite.ts';
import { speedup } from '../../harness/targets.ts';
import { withStores } from './ours.ts';
import { withBitecs, withKootaStores, withMiniplex, withPlainArrays } from './peers.ts';
import { RESPAWNING, stepping } from './stepping.ts';

const PEERS = ['bitecs', 'koota', 'miniplex'];

export const suite: Suite = {
  title: 'A system over 100,000 entities, with world.query and stores',
  metrics: { step: 'µs' },
  cases: () => ['fresh', 'after churn', RESPAWNING],
  contenders: {
    tickloom: stepping(withStores),
    bitecs: stepping(withBitecs),
    koota: stepping(withKootaStores),
    miniplex: stepping(withMiniplex),
    'plain arrays': stepping(withPlainArrays),
  },
  targets: [
    speedup({ metric: 'step', cases: ['fresh'], peers: PEERS, atLeast: 1 / 1.15 }),
    speedup({ metric: 'step', cases: ['after churn'], peers: PEERS, atLeast: 1.5 }),
    speedup({ metric: 'step', cases: [RESPAWNING], peers: ['bitecs'], atLeast: 1 / 4 }),
  ],
};
