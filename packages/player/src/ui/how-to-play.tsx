import { WAY_NAMES } from '@tickloom/grid';
import type { JSX } from 'preact';
import type { Host } from '../host/host.ts';
import { labelOf, MENU_KEY, REWIND_KEY } from '../input/bindings.ts';
import type { Control } from '../view/controls.ts';
import { KeyCaps, useKeyLabels } from './key-caps.tsx';

/** What some keys do. Each set is one way of doing it. */
interface Entry {
  readonly label: string;
  readonly sets: readonly (readonly string[])[];
}

export function HowToPlay({ host, hasTouch }: { readonly host: Host; readonly hasTouch?: boolean }): JSX.Element {
  const { tips = [], pointer } = host.view;
  const label = useKeyLabels();
  return (
    <>
      {tips.length > 0 && (
        <ul class="tl-tips">
          {tips.map((tip) => (
            <li key={tip}>{tip}</li>
          ))}
        </ul>
      )}
      <dl class="tl-guide" hidden={hasTouch}>
        {pointer && (
          <div>
            <dt>{pointer.label}</dt>
            <dd>Mouse, touch, or arrows and Enter</dd>
          </div>
        )}
        {entriesOf(host).map((entry) => (
          <div key={entry.label}>
            <dt>{entry.label}</dt>
            <dd>
              {entry.sets.map((codes) => (
                <KeyCaps key={codes.join()} labels={codes.map((code) => (code === '…' ? code : label(code)))} />
              ))}
            </dd>
          </div>
        ))}
      </dl>
    </>
  );
}

function entriesOf({ view, choices, run }: Host): Entry[] {
  const { optionKeys, clockKeys, menu, game } = view;
  const isAlone = game.players(run.simulation.settings) === 1;
  const each = (codes: readonly string[]): string[][] => codes.map((code) => [code]);
  const entries = new Map<string, (readonly string[])[]>();
  const add = (label: string, sets: (readonly string[])[]): unknown =>
    entries.set(label, [...(entries.get(label) ?? []), ...sets]);
  const name = (control: Control): string => (isAlone ? control.label : labelOf(choices.controls, control));

  for (const control of choices.controls) {
    const ways = WAY_NAMES.flatMap((way) =>
      choices.controls.filter(({ action, player }) => action === way && player === control.player),
    );
    if (ways.length !== WAY_NAMES.length || !ways.includes(control)) add(name(control), each(control.keys));
    else if (control === ways[0]) {
      const count = Math.max(...ways.map(({ keys }) => keys.length));
      const sets = Array.from({ length: count }, (_, index) => ways.flatMap(({ keys }) => keys[index] ?? []));
      add(name({ ...control, label: 'Move' }), sets);
    }
  }
  if (optionKeys) {
    const codes = Object.keys(optionKeys.keys);
    add(optionKeys.label, [codes.length > 4 ? [codes[0], '…', codes[codes.length - 1]] : codes]);
  }
  if (clockKeys) add('Freeze, resume', each([...clockKeys.freeze, ...clockKeys.resume]));
  add(game.clock === 'turns' ? 'Undo' : 'Rewind (hold)', each([REWIND_KEY]));
  const isFree = (code: string): boolean => !choices.controls.some(({ keys }) => keys.includes(code));
  add('Menu', each([MENU_KEY, ...['Escape', ...(menu?.keys ?? [])].filter(isFree)]));
  return Array.from(entries, ([label, sets]) => ({ label, sets }));
}
