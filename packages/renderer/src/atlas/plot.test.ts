import { expect, it } from 'vitest';
import { plot } from './plot.ts';

it('makes a row of characters for each row of pixels', () => {
  expect(plot(3, 2, (x, y) => (x > y ? 'k' : '.'))).toEqual(['.kk', '..k']);
});
