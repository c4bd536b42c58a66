import type { Point } from '@tickloom/grid';

/** Where one place lies from another, in words for a screen reader: "3 left and 8 down", "2 up" or "here". */
export function bearing(from: Point, to: Point): string {
  const legs = [leg(to.x - from.x, 'left', 'right'), leg(to.y - from.y, 'up', 'down')];
  return legs.filter(Boolean).join(' and ') || 'here';
}

function leg(offset: number, less: string, more: string): string {
  const tiles = Math.round(Math.abs(offset));
  return tiles === 0 ? '' : `${tiles} ${offset < 0 ? less : more}`;
}
