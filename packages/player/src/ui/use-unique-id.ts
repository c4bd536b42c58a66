import { useState } from 'preact/hooks';
import { randomId } from '../storage/random-id.ts';

/** Preact's `useId` counts from the same start in each root, so two games in a page would share their ids. */
export function useUniqueId(): string {
  return useState(() => `tl-${randomId()}`)[0];
}
