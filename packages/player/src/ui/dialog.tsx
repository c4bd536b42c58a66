import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { isFormField } from '../input/focus.ts';

interface DialogProps {
  readonly title: string;
  /** Read out together with the title. */
  readonly lead?: ComponentChildren;
  readonly kind?: string;
  /** The focus goes to the control marked `data-first` when the dialog opens, and again when this changes. */
  readonly focusKey?: unknown;
  readonly children: ComponentChildren;
}

/** A card over the paused game. It is not modal: Tab goes on to the rest of the page. */
export function Dialog({ title, lead, kind, focusKey, children }: DialogProps): JSX.Element {
  const card = useRef<HTMLElement>(null);
  const id = useId();
  useLayoutEffect(() => focusFirst(card.current), [focusKey]);
  return (
    <div class="tl-backdrop">
      <section
        class="tl-dialog"
        role="dialog"
        data-kind={kind}
        aria-labelledby={`${id}-title`}
        aria-describedby={lead ? `${id}-lead` : undefined}
        ref={card}
      >
        <h1 id={`${id}-title`}>{title}</h1>
        {lead && (
          <p class="tl-lead" id={`${id}-lead`}>
            {lead}
          </p>
        )}
        {children}
      </section>
    </div>
  );
}

/** Leaves the focus where it is while someone is typing elsewhere in the page. */
export function focusFirst(within: HTMLElement | null): void {
  const focused = document.activeElement;
  if (isFormField(focused) && !within?.closest('.tl-player')?.contains(focused)) return;
  const first = within?.querySelector<HTMLElement>('[data-first]') ?? within?.querySelector('button');
  first?.focus({ preventScroll: true });
}
