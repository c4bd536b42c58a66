export { describeFault, type Fault, faultFrom } from './fault.ts';
export { FaultFinder } from './fault-finder.ts';
export { type Replay, replayOf } from './replay.ts';
