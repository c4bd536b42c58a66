import type { JSX } from 'preact';
import { begin, beginPreset, shareLink } from '../host/commands.ts';
import type { Host, Page } from '../host/host.ts';
import { Dialog } from './dialog.tsx';
import type { PlayerProps } from './player.tsx';
import { formatNumber } from './readouts.tsx';

const TITLES = { playing: 'Paused', won: 'You win!', lost: 'You lose', over: 'Game over' };

interface Entry {
  readonly id: string;
  readonly label: string;
  readonly isOff?: boolean;
  act(): unknown;
}

/** The one menu of every game, which is also its end screen. */
export function Menu({ host, surroundings }: PlayerProps): JSX.Element {
  const { run, view } = host;
  const { status, world, tick } = run.simulation;
  const first = firstEntry(host);
  const row = (entries: readonly (Entry | false | undefined)[], kind: string): JSX.Element => (
    <div class={`tl-buttons ${kind}`}>
      {entries.map(
        (entry) =>
          entry && (
            <button
              key={entry.id}
              type="button"
              disabled={entry.isOff}
              data-first={entry.id === first || undefined}
              onClick={() => host.attempt(entry.act)}
            >
              {entry.label}
            </button>
          ),
      )}
    </div>
  );
  const page = (label: string, opened: Page): Entry => ({
    id: idOf(opened),
    label,
    act: () => host.show('menu', opened),
  });
  const { resume = 'Resume', restart = 'Restart', newGame = 'New game' } = view.menu?.labels ?? {};
  const { fields, presets } = view.game.settings;
  const { onExit } = surroundings;

  const main = [
    { id: 'resume', label: resume, isOff: status !== 'playing', act: () => host.show('play') },
    { id: 'restart', label: restart, act: () => begin(host, run.origin) },
    onExit && { id: 'exit', label: 'Exit', act: onExit },
    Object.keys(fields).length > 0 && page('Settings', { kind: 'settings' }),
    { id: 'new', label: newGame, act: () => begin(host, { settings: host.choices.settings }) },
  ];
  const levels = Object.entries(presets).map(([key, { label }]) => ({
    id: `preset/${key}`,
    label,
    act: () => beginPreset(host, key),
  }));
  const more = [
    page('Save and load', { kind: 'saves' }),
    { id: 'timeline', label: 'Timeline', isOff: run.lastTick === 0, act: () => host.show('timeline') },
    ...(view.importers ?? []).map((importer) => page(importer.label, { kind: 'import', importer })),
    view.score && page('Scores', { kind: 'scores' }),
    { id: 'share', label: 'Share link', act: () => shareLink(host) },
    page('How to play', { kind: 'help' }),
    page('Options', { kind: 'options' }),
    page('Keys', { kind: 'keys' }),
    { id: 'inspector', label: host.isInspecting ? 'Close inspector' : 'Inspector', act: () => toggleInspector(host) },
  ];

  return (
    <Dialog
      title={TITLES[status]}
      lead={status !== 'playing' && `${world.reason} ${describeScore(host)}`}
      kind={status}
    >
      {row(main, 'tl-main')}
      {levels.length > 0 && row(levels, 'tl-levels')}
      {row(more, 'tl-more')}
      <p class="tl-fine">
        {status === 'lost' && 'Backspace or the timeline turns back time. '}
        {view.title} · seed {run.origin.seed} · tick {tick} · hash <span data-hash>{run.simulation.hash()}</span>
      </p>
    </Dialog>
  );
}

function idOf(page: Page): string {
  return page.kind === 'import' ? `import/${page.importer.label}` : page.kind;
}

function firstEntry({ run, view, choices, closedPage }: Host): string {
  if (closedPage) return idOf(closedPage);
  const { status } = run.simulation;
  if (status !== 'won') return status === 'playing' ? 'resume' : 'restart';
  const keys = Object.keys(view.game.settings.presets);
  const current = view.menu?.presetsAreLevels ? choices.presetOf(run) : undefined;
  const next = current && keys[keys.indexOf(current) + 1];
  return next ? `preset/${next}` : 'new';
}

function describeScore({ score, choices, run }: Host): string {
  if (!score || run.simulation.tick < run.lastTick) return '';
  const isBest = choices.scores.find(({ table }) => table === score.table)?.at === score.at;
  return `${score.label}: ${formatNumber(score.value)}${score.rewound ? ', with rewind' : ''}.${isBest ? ' Your best so far!' : ''}`;
}

function toggleInspector(host: Host): void {
  host.isInspecting = !host.isInspecting;
  host.show(host.run.simulation.status === 'playing' ? 'play' : 'timeline');
}
