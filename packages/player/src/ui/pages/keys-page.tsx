import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Host } from '../../host/host.ts';
import { conflictsOf, controlId, labelOf, reservedUse } from '../../input/bindings.ts';
import type { Control } from '../../view/controls.ts';
import { Dialog } from '../dialog.tsx';
import { useKeyLabels } from '../key-caps.tsx';
import { Footer } from './footer.tsx';

const LEAST_KEY_SLOTS = 2;
const PAD_NAMES = { up: '↑', down: '↓', left: '←', right: '→', a: 'A', b: 'B', x: 'X', y: 'Y', l: 'LB', r: 'RB' };

export function KeysPage({ host }: { readonly host: Host }): JSX.Element {
  const { view, choices } = host;
  const { controls } = choices;
  const label = useKeyLabels();
  const [listening, setListening] = useState<string>();
  const [problem, setProblem] = useState('');

  function rebind(control: Control, slot: number, event: KeyboardEvent): void {
    const { code, repeat, ctrlKey, metaKey, altKey, shiftKey } = event;
    if (repeat || ctrlKey || metaKey || altKey || (code === 'Tab' && shiftKey)) return;
    event.preventDefault();
    setListening(undefined);
    const reserved = reservedUse(view, code);
    setProblem(reserved ? `${label(code)} is kept for ${reserved}.` : '');
    if (reserved || code === 'Escape') return;
    const keys = [
      ...control.keys.slice(0, slot),
      ...(code === 'Delete' ? [] : [code]),
      ...control.keys.slice(slot + 1),
    ];
    choices.remember({ bindings: { ...choices.bindings, [controlId(control)]: [...new Set(keys)] } });
  }

  function keyButton(control: Control, slot: number): JSX.Element {
    const id = `${controlId(control)}/${slot}`;
    const code = control.keys.at(slot);
    const text = listening === id ? 'Press a key' : code ? label(code) : 'Add';
    return (
      <button
        key={id}
        type="button"
        class="tl-binding"
        aria-label={`${labelOf(controls, control)}: ${text}`}
        onClick={({ currentTarget }) => {
          currentTarget.focus();
          setListening(id);
        }}
        onKeyDown={(event) => listening === id && rebind(control, slot, event)}
        onBlur={() => setListening((latest) => (latest === id ? undefined : latest))}
      >
        {text}
      </button>
    );
  }

  return (
    <Dialog title="Keys" lead="Choose a key, then press its replacement. Delete clears it, and Esc leaves it as it is.">
      <ul class="tl-list">
        {controls.map((control) => (
          <li key={controlId(control)}>
            <span class="tl-grow">
              <b>{labelOf(controls, control)}</b>
              {control.pad && <small>Gamepad {PAD_NAMES[control.pad]}</small>}
              {control.keys.flatMap((code) =>
                conflictsOf(view, controls, control, code).map((other) => (
                  <small
                    key={code + other}
                    class="tl-problem"
                    role="alert"
                  >{`Conflict: ${label(code)} is also “${other}”`}</small>
                )),
              )}
            </span>
            {Array.from({ length: Math.max(LEAST_KEY_SLOTS, control.keys.length) }, (_, slot) =>
              keyButton(control, slot),
            )}
          </li>
        ))}
      </ul>
      <Footer host={host}>
        <p class="tl-problem" role="alert">
          {problem}
        </p>
        <button type="button" onClick={() => choices.remember({ bindings: {} })}>
          Defaults
        </button>
      </Footer>
    </Dialog>
  );
}
