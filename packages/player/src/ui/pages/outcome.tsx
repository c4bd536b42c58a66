import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { usePagesPlayer } from '../use-pages-player.ts';

/** What an action on a page did. */
interface Outcome {
  readonly text: string;
  undo(): Promise<unknown>;
}

/** The actions on a page that can still be undone. */
interface UndoStack {
  readonly last: Outcome | undefined;
  readonly size: number;
  push(outcome: Outcome): void;
  pop(): void;
}

export function useUndoStack(): UndoStack {
  const [outcomes, setOutcomes] = useState<readonly Outcome[]>([]);
  return {
    last: outcomes.at(-1),
    size: outcomes.length,
    push: (outcome) => setOutcomes((earlier) => [...earlier, outcome]),
    pop: () => setOutcomes((all) => all.slice(0, -1)),
  };
}

/** Says what was done last, and offers to undo it. It belongs in a page's footer, which is always in view. */
export function OutcomeLine({ stack: { last, size, pop } }: { readonly stack: UndoStack }): JSX.Element {
  const { words, notices } = usePagesPlayer();
  function undo({ currentTarget }: { readonly currentTarget: HTMLElement }): void {
    const dialog = currentTarget.closest('[role=dialog]');
    // The button goes away with the last thing to undo.
    if (size === 1) dialog?.querySelector<HTMLElement>('.tl-list button, .tl-footer > button')?.focus();
    pop();
    void notices.attempt(() => last?.undo());
  }
  return (
    <p class="tl-outcome" role="status">
      {last?.text}
      {last && (
        <button type="button" data-repeats onClick={undo}>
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
