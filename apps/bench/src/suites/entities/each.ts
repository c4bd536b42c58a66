import type { Suite } from '../../harness/suite.ts';
import { speedup } from '../../harness/targets.ts';
import { withEach } from './ours.ts';
import { withKootaEach } from './peers.ts';
import { RESPAWNING, stepping } from './stepping.ts';

export const suite: Suite = {
  title: 'A system over 100,000 entities, with world.each',
  metrics: { step: 'µs' },
  cases: () => [RESPAWNING],
  contenders: { tickloom: stepping(withEach), koota: stepping(withKootaEach) },
  targets: [speedup({ metric: 'step', atLeast: 3 })],
};
