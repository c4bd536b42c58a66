// The entry point of a child process: runs the one trial that its argument names, and sends back the result.
import type { TrialRequest } from './harness/trial-process.ts';
import { loadSuite } from './suites/index.ts';

const { suite, caseName, contender, settings }: TrialRequest = JSON.parse(process.argv[2]);
const { contenders } = await loadSuite(suite);
const trial = await contenders[contender](caseName, settings);
// A peer may leave timers running, which would keep the process alive.
process.send?.(trial, () => process.exit());
