import { eventsDuring, play } from '@tickloom/testing';
import { describe, expect, it } from 'vitest';
import { Attacked, Happened } from '../index.ts';
import { about, attacks, drawn, lives, meadow, outcomes, shares } from '../scene.fixture.ts';

const damages = (sim, count) => eventsDuring(sim, Happened, attacks(count)).map(({ amount }) => amount);

describe('hand to hand', () => {
  it('does 0 in 30% of the blows, 5 in 42% and 15 in 28%', () => {
    const sim = meadow('@R', { class: 'guerrier', tough: 99_999 });
    expect(shares(damages(sim, 1000))).toEqual({ 0: about(30), 5: about(42), 15: about(28) });
  });

  it.each(['archer', 'guerrier'])("spends nothing of the %s's weapon", (chosen) => {
    const sim = meadow('@R', { class: chosen, tough: 999, bag: { sword: 1 } });
    play(sim, attacks(25));
    expect(sim.stats()).toMatchObject({ swords: 1, arrows: chosen === 'archer' ? 10 : 0 });
  });

  it('comes every 0.25 s', () => {
    expect(eventsDuring(meadow('@R'), Attacked, { hold: ['attack'], ticks: 20 })).toHaveLength(4);
    expect(eventsDuring(meadow('@R'), Attacked, 'attack', 3, 'attack')).toHaveLength(1);
  });

  it.each([...'AGPRW'])('removes "%s" at exactly 0 life', (mark) => {
    const sim = meadow(`@${mark}`, { sure: true, tough: 30 });
    play(sim, attacks(1));
    expect(lives(sim)).toEqual([15]);
    play(sim, 'attack');
    expect([drawn(sim), outcomes(sim)]).toEqual(['@.', ['hit', 'defeated']]);
  });
});

describe('at range', () => {
  it('hits 70% of the time, cannot be parried, and spends an arrow either way', () => {
    const sim = meadow('@.R', { tough: 99_999, bag: { arrow: 990 } });
    expect(shares(damages(sim, 1000))).toEqual({ 0: about(30), 25: about(70) });
    expect(sim.stats().arrows).toBe(0);
  });

  it.each([
    ['the nearest creature ahead', 'R@.RR\n.RR..', [100, 75, 100, 100, 100]],
    ['through items and clouds', '@p*eR', [75]],
    ['6 cells away', '@.....R', [75]],
    ['nothing 7 cells away', '@......R', [100]],
  ])('hits %s', (_, picture, after) => {
    const sim = meadow(picture, { sure: true });
    play(sim, 'attack');
    expect(lives(sim)).toEqual(after);
    expect(sim.stats().arrows).toBe(9);
  });

  it('cannot harm a cloud, and spends the arrow', () => {
    const sim = meadow('@*');
    play(sim, 'attack');
    expect([drawn(sim), outcomes(sim), sim.stats().arrows]).toEqual(['@*', ['wasted'], 9]);
  });

  it.each([
    ['archer', { arrow: -10, sword: 1 }],
    ['guerrier', { arrow: 5 }],
  ])("needs the %s's own weapon", (chosen, bag) => {
    const sim = meadow('@.R', { class: chosen, sure: true, bag });
    play(sim, 'attack');
    expect([lives(sim), outcomes(sim)]).toEqual([[100], ['unarmed']]);
  });

  it('does 30 with a sword, which breaks with its 20th attack and leaves the next one new', () => {
    const sim = meadow('@.R', { class: 'guerrier', sure: true, tough: 2000, bag: { sword: 2 } });
    play(sim, attacks(19));
    expect(sim.stats().swords).toBe(2);
    play(sim, 'attack');
    expect([lives(sim), outcomes(sim), sim.stats().swords]).toEqual([[1400], ['hit', 'broke'], 1]);
    play(sim, attacks(30));
    expect([lives(sim), sim.stats().swords]).toEqual([[800], 0]);
  });

  it('wears the sword in hand even at nothing, and not one picked up meanwhile', () => {
    const sim = meadow('@ss.', { class: 'guerrier' });
    play(sim, 'pickUp', attacks(10), 'right', 'pickUp', attacks(10));
    expect(sim.stats().swords).toBe(1);
    play(sim, attacks(19));
    expect(sim.stats().swords).toBe(1);
  });
});
