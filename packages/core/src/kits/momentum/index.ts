export { Bounced, Momentum } from './components.ts';
export { type MomentumOptions, momentum } from './momentum.ts';
