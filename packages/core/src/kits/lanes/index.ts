export { alongLanes } from './along-lanes.ts';
export { BufferedTurn, bufferTurn, laneSteering } from './lane-steering.ts';
export { lanes } from './lanes.ts';
