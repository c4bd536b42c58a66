export {
  isLightSystem,
  type LightLevels,
  type LightOptions,
  LightSource,
  type LightSystem,
  Lit,
  light,
} from './light.ts';
export { flood, type Spread, shadows } from './spreads.ts';
