import type { World } from '@tickloom/core';
import { gain, missingHearts, restore } from '../belongings.ts';
import { Quest } from '../components.ts';
import { HEARTS, WAGES } from '../settings.ts';
import type { Words } from '../words/english.ts';
import type { Talk, Topics } from './topics.ts';

function takeErrand(world: World): void {
  Quest.set(world, 'findKing');
  gain(world, 'key');
}

export function people(
  words: Words,
): Topics<'maud' | 'errand' | 'wages' | 'odo' | 'rumour' | 'pip' | 'king' | 'threat'> {
  const maud = { speaker: 'Maud', portrait: 'maud' } as const;
  const odo = { speaker: 'Odo', portrait: 'odo' } as const;
  const king = { speaker: words.names.king, portrait: 'king' } as const;
  return {
    maud(world): Talk {
      const stage = Quest.current(world);
      if (stage === 'hangBell') return { ...maud, text: words.maud.thanks };
      if (stage === 'findMaud') {
        const choices = [
          { label: words.maud.accept, next: 'errand' },
          { label: words.maud.haggle, next: 'wages' },
          { label: words.maud.decline },
        ] as const;
        return { ...maud, text: [words.maud.hello, words.maud.plea], choices };
      }
      if (missingHearts(world) === 0) return { ...maud, text: words.maud.advice };
      return { ...maud, text: words.maud.soup, run: (world) => restore(world, HEARTS) };
    },
    wages: { ...maud, text: words.maud.wages(WAGES), next: 'errand', run: (world) => gain(world, 'coin', WAGES) },
    errand: { ...maud, text: [words.maud.key, words.maud.savings], run: takeErrand },
    odo: {
      ...odo,
      text: words.odo.hello,
      choices: [
        { label: words.odo.browse, next: 'shop' },
        { label: words.odo.ask, next: 'rumour' },
        { label: words.odo.leave },
      ],
    },
    rumour: { ...odo, text: words.odo.rumour, next: 'odo' },
    pip: (world) => ({
      speaker: 'Pip',
      portrait: 'pip',
      text: Quest.current(world) === 'findMaud' ? words.pip.hello : words.pip.secret,
    }),
    king: {
      ...king,
      text: words.king.hello,
      choices: [
        { label: words.king.demand, next: 'threat' },
        { label: words.king.ask, next: 'threat' },
      ],
    },
    threat: { ...king, text: words.king.threat },
  };
}
