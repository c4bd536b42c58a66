import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { keyLabel, type Layout, readLayout } from '../input/key-labels.ts';
import { usePlayer } from './use-player.ts';

/** Names keys as they are printed on the user's own keyboard. */
export function useKeyLabels(): (code: string) => string {
  const { words } = usePlayer();
  const [layout, setLayout] = useState<Layout>(new Map());
  useEffect(() => void readLayout().then(setLayout), []);
  return (code) => words.keyName(code, keyLabel(code, layout));
}

export function KeyCaps({ labels }: { readonly labels: readonly string[] }): JSX.Element {
  return (
    <span class="tl-keys">
      {labels.map((label) => (
        <kbd key={label}>{label}</kbd>
      ))}
    </span>
  );
}
