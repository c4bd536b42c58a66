import { expect, it } from 'vitest';
import { gif } from '../files.fixture.ts';
import { pictureOf, refusalOf } from '../pictures.fixture.ts';

it('places the frame on a transparent screen', async () => {
  const file = gif({ size: [4, 3], frame: [1, 1, 3, 1], transparent: 2 }, [4, 1, 2, 3, 5]);
  expect(await pictureOf(file)).toEqual(['....', '.r.b', '....']);
});

it('enlarges the screen for a frame that sticks out, but only up to the limit', async () => {
  expect(await pictureOf(gif({ frame: [1, 0, 2, 1] }, [4, 1, 2, 5]))).toEqual(['.rg']);
  expect(await refusalOf(gif({ frame: [0, 0, 65535, 65535] }, [4]))).toMatch(/^too-large/);
});

it('expands a code that is defined by its own use', async () => {
  expect(await pictureOf(gif({ size: [6, 1] }, [4, 1, 6, 7, 5]))).toEqual(['rrrrrr']);
});

it('goes on once the table is full, and after it is cleared', async () => {
  const codes = [4, ...Array(4997).fill(1), 4, 2, 6, 5];
  expect((await pictureOf(gif({ size: [100, 50] }, codes))).join('')).toBe(`${'r'.repeat(4997)}ggg`);
});

it('refuses too few pixels and an undefined code', async () => {
  expect(await refusalOf(gif({ size: [3, 1] }, [4, 1, 5]))).toMatch(/^damaged: .*incomplete/);
  expect(await refusalOf(gif({ size: [3, 1] }, [4, 7, 5]))).toMatch(/^damaged: .*unknown code/);
});
