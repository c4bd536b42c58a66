import type { JSX } from 'preact';
import { useState } from 'preact/hooks';

interface ConfirmProps {
  readonly verb: 'Delete' | 'Overwrite';
  /** Of what would be lost. */
  readonly name: string;
  onConfirm(): void;
}

/** Asks for a second press before it does what cannot be undone. */
export function ConfirmButton({ verb, name, onConfirm }: ConfirmProps): JSX.Element {
  const [isArmed, setArmed] = useState(false);
  const label = isArmed ? `Really ${verb.toLowerCase()}` : verb;
  function press(): void {
    setArmed(!isArmed);
    if (isArmed) onConfirm();
  }
  return (
    <button
      type="button"
      class={isArmed ? 'tl-problem' : undefined}
      aria-label={`${label} ${name}`}
      onClick={press}
      onBlur={() => setArmed(false)}
    >
      {label}
    </button>
  );
}
