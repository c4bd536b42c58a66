import fc from 'fast-check';
import { expect, it } from 'vitest';
import { overlap } from '../tiles/stale-areas.ts';
import { layOutPages, PAGE_SIDE } from './pages.ts';

it('puts small frames on one page, and the 65,536 tiles of a sheet of 4,096 on five', () => {
  const tiles = (length) => Array.from({ length }, () => ({ width: 16, height: 16 }));
  expect(layOutPages(tiles(3)).pages).toEqual([{ width: 52, height: 18 }]);
  expect(layOutPages(tiles(65_536)).pages).toHaveLength(5);
});

it('keeps frames apart and within pages that are no larger than a texture or their one frame', () => {
  const side = fc.oneof(fc.integer({ min: 1, max: 900 }), fc.integer({ min: PAGE_SIDE - 4, max: PAGE_SIDE + 2 }));
  fc.assert(
    fc.property(fc.array(fc.record({ width: side, height: side }), { maxLength: 20, size: 'max' }), (frames) => {
      const { pages, slots } = layOutPages(frames);
      const placed = frames.map((frame, index) => ({ ...frame, ...slots[index] }));
      for (const frame of placed) {
        const { x, y, width, height } = frame;
        const page = pages[frame.page];
        expect(x + width <= page.width && y + height <= page.height).toBe(true);
        expect(page.width <= Math.max(PAGE_SIDE, width) && page.height <= Math.max(PAGE_SIDE, height)).toBe(true);
        const withGap = { x: x - 1, y: y - 1, width: width + 2, height: height + 2 };
        expect(placed.filter((other) => other.page === frame.page && overlap(other, withGap))).toEqual([frame]);
      }
    }),
    { seed: 1 },
  );
});
