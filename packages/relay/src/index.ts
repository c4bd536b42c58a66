export type { HubStats, RelayLimits } from './hub/index.ts';
export { attachRelay, type Relay, type RelayOptions } from './server/attach.ts';
export { lanAddress } from './server/lan.ts';
export { startRelay } from './server/start.ts';
