import { expect, it } from 'vitest';
import { TagStack } from './tag-stack.ts';

it('lifts a tag above those that it would overlap, and leaves others where they are', () => {
  const stack = new TagStack();
  const heightAt = (x: number) => stack.place({ x, y: 10 }, 4, 2).y;
  expect([0, 1, 2, 20].map(heightAt)).toEqual([10, 7, 4, 10]);
  stack.clear();
  expect(heightAt(1)).toBe(10);
});
