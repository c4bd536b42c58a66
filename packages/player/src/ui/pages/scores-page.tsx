import type { JSX } from 'preact';
import type { Host } from '../../host/host.ts';
import { Dialog } from '../dialog.tsx';
import { formatNumber } from '../readouts.tsx';
import { Footer } from './footer.tsx';

export function ScoresPage({ host }: { readonly host: Host }): JSX.Element {
  const { scores } = host.choices;
  const tables = [...new Set(scores.map(({ table }) => table))];
  return (
    <Dialog title="Scores" lead={scores.length === 0 && 'None yet. Finish a game to set one.'}>
      {tables.map((table) => (
        <div key={table}>
          <h2>{table || 'Default settings'}</h2>
          <ol class="tl-list">
            {scores
              .filter((score) => score.table === table)
              .map(({ label, value, rewound, seed, at }) => (
                <li key={at}>
                  <b class="tl-grow">{`${label} ${formatNumber(value)}`}</b>
                  {rewound && <span class="tl-tag">with rewind</span>}
                  <small>{`seed ${seed} · ${new Date(at).toLocaleDateString()}`}</small>
                </li>
              ))}
          </ol>
        </div>
      ))}
      <Footer host={host} />
    </Dialog>
  );
}
