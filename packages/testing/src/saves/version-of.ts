import type { Recording } from '@tickloom/core';

/** The version of the rules that saved a recording. */
export function versionOf({ segments }: Recording): number {
  return segments[segments.length - 1].rulesVersion;
}
