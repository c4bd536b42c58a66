import type { TargetedPointerEvent } from 'preact';

/** Browsers send no click for a finger that lands while another is down, as one is on the touch pad. */
export function tappable(tap: () => void): {
  onClick(): void;
  onPointerUp(event: TargetedPointerEvent<HTMLElement>): void;
} {
  return { onClick: tap, onPointerUp: ({ isPrimary }) => void (isPrimary || tap()) };
}
