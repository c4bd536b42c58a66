import type { Rect } from '@tickloom/grid';
import { describe, expect, it } from 'vitest';
import type { Frame } from '../layer.ts';
import type { Pen } from '../marks/pen.ts';
import { type BurstOptions, burst } from './burst.ts';

function particles(options: BurstOptions, progress: number, reducedMotion = false) {
  const centres: { x: number; y: number }[] = [];
  const pen = {
    fill: ({ x, y, width }: Rect) => void centres.push({ x: x + (width - 1) / 2, y: y + (width - 1) / 2 }),
  };
  burst({ x: 0, y: 0 }, options).draw(pen as Pen, progress, { reducedMotion, tileSize: 16 } as Frame);
  return centres;
}

describe('a burst', () => {
  it('has fewer particles under reduced motion, and none at the end of its life', () => {
    expect(particles({ count: 20 }, 0)).toHaveLength(20);
    expect(particles({ count: 20 }, 0, true)).toHaveLength(5);
    expect(particles({ count: 20 }, 1)).toHaveLength(0);
  });

  it('keeps within its fan', () => {
    const flying = particles({ direction: { x: 0, y: -1 }, spread: Math.PI / 2 }, 0.5);
    expect(flying.filter(({ x, y }) => -y >= Math.abs(x))).toHaveLength(12);
  });

  it('falls by its gravity', () => {
    expect(particles({ speed: 0, gravity: 4, seconds: 2 }, 0.5)[0].y).toBeCloseTo(2);
  });
});
