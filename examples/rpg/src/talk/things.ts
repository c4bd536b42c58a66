import type { World } from '@tickloom/core';
import { count, gain, spend } from '../belongings.ts';
import { Chest, Quest } from '../components.ts';
import type { Words } from '../words/english.ts';
import type { Talk, Topics } from './topics.ts';

function hangBell(world: World): void {
  spend(world, 'bell');
  Quest.set(world, 'ringing');
}

export function things({ things: words }: Words): Topics<'cat' | 'sign' | 'cottage' | 'gate' | 'chest' | 'belfry'> {
  return {
    cat: { text: words.cat },
    cottage: { text: words.cottage },
    sign: { text: words.sign },
    gate(world, gate): Talk {
      if (gate === undefined || count(world, 'key') === 0) return { text: words.locked };
      return {
        text: words.unlocked,
        run(world): void {
          spend(world, 'key');
          world.despawn(gate);
        },
      };
    },
    chest(world, chest): Talk {
      if (chest === undefined || world.get(chest, Chest).isOpen) return { text: words.empty };
      const { coins, potions } = world.get(chest, Chest);
      return {
        text: [...(coins > 0 ? [words.coins(coins)] : []), ...(potions > 0 ? [words.potions(potions)] : [])],
        run(world): void {
          world.get(chest, Chest).isOpen = true;
          if (coins > 0) gain(world, 'coin', coins);
          if (potions > 0) gain(world, 'potion', potions);
        },
      };
    },
    belfry: (world) => (count(world, 'bell') > 0 ? { text: words.hang, run: hangBell } : { text: words.belfry }),
  };
}
