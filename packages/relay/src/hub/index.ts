export { createHub, type Hub, type HubOptions, type HubStats, type Listener } from './hub.ts';
export type { RelayLimits } from './limits.ts';
export type { Wire } from './peer.ts';
