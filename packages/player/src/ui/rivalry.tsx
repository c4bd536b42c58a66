import type { JSX } from 'preact';
import { usePlayer } from './use-player.ts';

/** Shows nothing unless the present game is a try at beating a rival. */
export function Rivalry({ part }: { readonly part: 'Scores' | 'Verdict' }): JSX.Element | null {
  const { challenges, challengeParts, director } = usePlayer();
  const rival = challenges.rival.value;
  const Part = challengeParts.value?.[part];
  return Part && rival && challenges.isAttempt(director.run) ? <Part rival={rival} /> : null;
}
