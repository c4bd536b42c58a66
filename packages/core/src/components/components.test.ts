import { expect, it } from 'vitest';
import { defineGoods, Health, heal, hurt, Inventory } from '../index.ts';
import { sandbox } from '../sandbox.fixture.ts';

const withHero = (test) =>
  sandbox({
    uses: [Health, Inventory],
    setup: (world) => test(world, world.spawn(Health.with({ current: 5, max: 10 }), Inventory)),
  });

it('health heals up to its maximum, and falls below 0', () => {
  withHero((world, hero) =>
    expect([heal(world, hero, 8), heal(world, hero, 1), hurt(world, hero, 12)]).toEqual([5, 0, -2]),
  );
});

it('a stack gives out what was put in, and no more', () => {
  const [Water, Gold] = ['water', 'gold'].map(defineGoods);
  withHero((world, hero) => {
    Water.give(world, hero, 2);
    expect([Water.count(world, hero), Gold.count(world, hero)]).toEqual([2, 0]);
    expect([1, 2, 3].map(() => Water.take(world, hero))).toEqual([true, true, false]);
  });
});

it('single items keep their own state, and are used oldest first', () => {
  const Sword = defineGoods('sword');
  withHero((world, hero) => {
    for (const damage of [30, 6]) Sword.giveItem(world, hero, { damage, life: 100 });
    Sword.update(world, hero, { life: 95 });
    expect(Sword.peek(world, hero)).toEqual({ damage: 30, life: 95 });
    Sword.take(world, hero);
    expect([Sword.count(world, hero), Sword.peek(world, hero)]).toEqual([1, { damage: 6, life: 100 }]);
  });
});

it('an amount is taken whole or not at all, from single items first', () => {
  const [Arrow, Sword] = ['arrow', 'sword'].map(defineGoods);
  withHero((world, hero) => {
    Arrow.give(world, hero, 3);
    for (const goods of [Arrow, Sword, Arrow]) goods.giveItem(world, hero, { wear: 1 });
    expect([Arrow.take(world, hero, 6), Arrow.take(world, hero, 0), Arrow.count(world, hero)]).toEqual([
      false,
      true,
      5,
    ]);
    expect(Arrow.take(world, hero, 4)).toBe(true);
    expect({ ...world.get(hero, Inventory) }).toEqual({
      stacks: { arrow: 1 },
      items: [{ kind: 'sword', state: { wear: 1 } }],
    });
  });
});

it('goods may be named like a member of every object', () => {
  withHero((world, hero) => expect(defineGoods('constructor').count(world, hero)).toBe(0));
});
