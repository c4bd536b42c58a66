import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { checkScores } from '../../player/check-scores.ts';
import type { Score } from '../../storage/profile.ts';
import { Dialog } from '../dialog.tsx';
import { nameOfRules } from '../rules-name.ts';
import { usePagesPlayer } from '../use-pages-player.ts';
import { Footer } from './footer.tsx';

export function ScoresPage(): JSX.Element {
  const player = usePagesPlayer();
  const { words, scoreboard, notices } = player;
  const { scores } = scoreboard;
  const tables = [...new Set(scores.map(({ table }) => table))];
  useEffect(() => {
    const left = new AbortController();
    checkScores(player, left.signal).catch((error: unknown) => left.signal.aborted || notices.tellProblem(error));
    return () => left.abort();
  }, [player, notices]);
  return (
    <Dialog title={words.scores} lead={scores.length === 0 && words.noScores}>
      {tables.map((table) => (
        <div key={table}>
          <h2>{scoreboard.titleOf(table)}</h2>
          <ol class="tl-list">
            {scores
              .filter((score) => score.table === table)
              .map((score) => (
                <ScoreRow key={score.at} score={score} />
              ))}
          </ol>
        </div>
      ))}
      <Footer />
    </Dialog>
  );
}

function ScoreRow({ score }: { readonly score: Score }): JSX.Element {
  const { view, words, scoreboard } = usePagesPlayer();
  const { label, value, rewound, at, rulesVersion = view.game.version } = score;
  return (
    <li>
      <b class="tl-grow">{`${view.score?.label ?? label} ${words.number(value)}`}</b>
      {scoreboard.isOfOtherRules(score) && <span class="tl-tag">{nameOfRules(view.game, rulesVersion, words)}</span>}
      {rewound && <span class="tl-tag">{words.withRewind}</span>}
      <small>{words.date(at, { dateStyle: 'medium' })}</small>
    </li>
  );
}
