export { checkReleases } from './release/check-releases.ts';
