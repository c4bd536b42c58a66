import type { ReadonlyWorld, TopicChoice, World } from '@tickloom/core';
import { count, gain, missingHearts, restore, spend } from '../belongings.ts';
import { type GoodsName, Hero, Legacy, WEAPONS } from '../components.ts';
import { POTION_HEARTS, PRICE } from '../settings.ts';
import type { Words } from '../words/english.ts';
import type { PictureName, Talk, TopicName, Topics } from './topics.ts';

type Row = TopicChoice<TopicName, PictureName>;

function drink(world: World): void {
  spend(world, 'potion');
  restore(world, POTION_HEARTS);
}

/** The shop and the bag. They are made from the state whenever they are shown, so they are never out of date. */
export function lists(words: Words): Topics<'shop' | 'bag'> {
  const row = (goods: GoodsName): Row => ({ label: words.names[goods], description: words.about[goods], icon: goods });

  function ware(world: ReadonlyWorld, goods: keyof typeof PRICE): Row {
    if (goods === 'ember' && world.resource(Legacy).wins === 0) {
      return { ...row(goods), detail: words.shop.locked, description: words.shop.howToUnlock, disabled: true };
    }
    if (goods !== 'potion' && count(world, goods) > 0) {
      return { ...row(goods), detail: words.shop.sold, description: words.shop.howToEquip, disabled: true };
    }
    return {
      ...row(goods),
      detail: words.shop.price(PRICE[goods]),
      disabled: count(world, 'coin') < PRICE[goods],
      run(world): void {
        spend(world, 'coin', PRICE[goods]);
        gain(world, goods);
      },
    };
  }

  function belonging(world: ReadonlyWorld, goods: GoodsName): Row {
    if (goods === 'potion') {
      return { ...row(goods), detail: `× ${count(world, goods)}`, disabled: missingHearts(world) === 0, run: drink };
    }
    const weapon = WEAPONS.find((name) => name === goods);
    if (!weapon) return { ...row(goods), disabled: true };
    const isEquipped = world.get(world.only(Hero), Hero).weapon === weapon;
    return {
      ...row(goods),
      detail: isEquipped ? words.bag.equipped : words.bag.equip,
      run(world): void {
        world.get(world.only(Hero), Hero).weapon = isEquipped ? 'fists' : weapon;
      },
    };
  }

  return {
    shop: (world) => ({
      title: words.shop.title,
      text: words.shop.purse(count(world, 'coin')),
      choices: (['sword', 'potion', 'ember'] as const).map((goods) => ware(world, goods)),
    }),
    bag(world): Talk {
      const owned = ([...WEAPONS, 'potion', 'key', 'bell'] as const).filter((goods) => count(world, goods) > 0);
      const text = owned.length === 0 ? words.bag.empty : undefined;
      return { title: words.bag.title, text, choices: owned.map((goods) => belonging(world, goods)) };
    },
  };
}
