import type { View } from '@tickloom/player';

/** Each game's view, by its id. */
export const VIEWS: Readonly<Record<string, () => Promise<{ default: View }>>> = {
  flatulans: () => import('@tickloom/flatulans/view'),
  pacman: () => import('@tickloom/pacman/view'),
  'zombie-house': () => import('@tickloom/zombie-house/view'),
  diggerman: () => import('@tickloom/diggerman/view'),
  'world-of-ecn': () => import('@tickloom/world-of-ecn/view'),
};
