import type { JSX } from 'preact';
import { useState } from 'preact/hooks';

/** Asks for a second press before it deletes. */
export function DeleteButton({ name, onDelete }: { readonly name: string; onDelete(): void }): JSX.Element {
  const [isArmed, setArmed] = useState(false);
  const label = isArmed ? 'Really delete' : 'Delete';
  return (
    <button
      type="button"
      aria-label={`${label} ${name}`}
      onClick={isArmed ? onDelete : () => setArmed(true)}
      onBlur={() => setArmed(false)}
    >
      {label}
    </button>
  );
}
