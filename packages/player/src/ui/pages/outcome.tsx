import type { JSX } from 'preact';
import { usePlayer } from '../use-player.ts';

/** What the last action on a page did. */
export interface Outcome {
  readonly text: string;
  undo?(): Promise<unknown>;
}

interface OutcomeProps {
  readonly outcome: Outcome | undefined;
  onUndone(): void;
}

/** Says what was done, and offers to undo it. It belongs in a page's footer, which is always in view. */
export function OutcomeLine({ outcome, onUndone }: OutcomeProps): JSX.Element {
  const { words, notices } = usePlayer();
  function undo({ currentTarget }: { readonly currentTarget: HTMLElement }): void {
    currentTarget.closest('[role=dialog]')?.querySelector<HTMLElement>('.tl-list button, .tl-footer > button')?.focus();
    onUndone();
    void notices.attempt(() => outcome?.undo?.());
  }
  return (
    <p class="tl-outcome" role="status">
      {outcome?.text}
      {outcome?.undo && (
        <button type="button" onClick={undo}>
          {words.undo}
        </button>
      )}
    </p>
  );
}

/** Call before a button's row is removed from its list. The focus goes to a neighbour, or else to the footer. */
export function focusNeighbour(button: HTMLElement): void {
  const row = button.closest('li');
  const neighbour = row?.nextElementSibling ?? row?.previousElementSibling;
  (neighbour ?? button.closest('[role=dialog]')?.querySelector('.tl-footer'))
    ?.querySelector<HTMLElement>(':scope > button')
    ?.focus();
}
