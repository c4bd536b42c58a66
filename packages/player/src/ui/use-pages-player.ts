import { useMemo } from 'preact/hooks';
import type { PagePlayer } from '../page/page-player.ts';
import { englishPages } from '../words/english-pages.ts';
import type { PageWords } from '../words/words.ts';
import { usePlayer } from './use-player.ts';

/** The player, with English for those words of its pages that the view leaves out. */
export function usePagesPlayer(): PagePlayer & { readonly words: PageWords } {
  const player = usePlayer();
  return useMemo(() => ({ ...player, words: { ...englishPages, ...player.words } }), [player]);
}
