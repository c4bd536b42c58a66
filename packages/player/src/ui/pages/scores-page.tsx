import type { JSX } from 'preact';
import { Dialog } from '../dialog.tsx';
import { usePlayer } from '../use-player.ts';
import { Footer } from './footer.tsx';

export function ScoresPage(): JSX.Element {
  const { view, words, scoreboard } = usePlayer();
  const { scores } = scoreboard;
  const tables = [...new Set(scores.map(({ table }) => table))];
  return (
    <Dialog title={words.scores} lead={scores.length === 0 && words.noScores}>
      {tables.map((table) => (
        <div key={table}>
          <h2>{scoreboard.titleOf(table)}</h2>
          <ol class="tl-list">
            {scores
              .filter((score) => score.table === table)
              .map(({ label, value, rewound, at }) => (
                <li key={at}>
                  <b class="tl-grow">{`${view.score?.label ?? label} ${words.number(value)}`}</b>
                  {rewound && <span class="tl-tag">{words.withRewind}</span>}
                  <small>{words.date(at, { dateStyle: 'medium' })}</small>
                </li>
              ))}
          </ol>
        </div>
      ))}
      <Footer />
    </Dialog>
  );
}
