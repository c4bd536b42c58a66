import type { Suite } from '../../harness/suite.ts';
import { speedup } from '../../harness/targets.ts';
import { withBitecsEntry } from './ours.ts';
import { withBitecs } from './peers.ts';
import { RESPAWNING, stepping } from './stepping.ts';

export const suite: Suite = {
  title: 'A system over 100,000 entities, through @tickloom/core/bitecs',
  metrics: { step: 'µs' },
  cases: () => [RESPAWNING],
  contenders: { tickloom: stepping(withBitecsEntry), bitecs: stepping(withBitecs) },
  targets: [speedup({ metric: 'step', atLeast: 1 / 1.25 })],
};
