import { describe, expect, it } from 'vitest';
import { measure } from './balance.fixture.ts';

describe.each(['archer', 'guerrier'])('as %s', { timeout: 120_000 }, (chosen) => {
  it('the bot wins on most of 20 seeds', () => {
    expect(measure(chosen, {}, 20).won).toBeGreaterThanOrEqual(17);
  });

  it('careless play loses', () => {
    expect(measure(chosen, { fetches: [], wary: false }, 5).lost).toBe(5);
  });
});
