import type { JSX } from 'preact';
import type { Rival } from '../../player/challenges.ts';
import { Readouts } from '../../ui/readouts.tsx';
import { useLive } from '../../ui/use-live.ts';
import { usePlayer } from '../../ui/use-player.ts';
import { runningScore } from '../check.ts';
import { verdictOn } from '../contest.ts';
import { wordsOf } from '../words.ts';

/** The user's score beside the rival's at the same tick, in a row that covers nothing. */
export function Scores({ rival }: { readonly rival: Rival }): JSX.Element {
  const player = usePlayer();
  const { view, director } = player;
  const words = wordsOf(player);
  const rows = useLive(() => {
    const { simulation } = director.playback;
    return [
      { label: words.ownScore, value: runningScore(view, simulation) },
      { label: words.rivalScore, value: rival.scoreAt(simulation.tick) },
      { label: words.scoreToBeat, value: rival.score },
    ].filter(({ value }) => value !== undefined);
  });
  return (
    <section class="tl-rivalry" aria-label={words.challengeIn(view.title)}>
      <Readouts rows={rows} kind="tl-figures" />
    </section>
  );
}

export function Verdict({ rival }: { readonly rival: Rival }): JSX.Element {
  const player = usePlayer();
  const words = wordsOf(player);
  const say = { beaten: words.rivalBeaten, tied: words.rivalTied, unbeaten: words.rivalUnbeaten };
  return (
    <p class="tl-shared" role="status">
      {say[verdictOn(player, rival)](words.number(rival.score))}
    </p>
  );
}
