import type { ComponentChildren, JSX } from 'preact';
import { usePlayer } from '../use-player.ts';

/** A page's last row of buttons, which ends in Back. */
export function Footer({ children }: { readonly children?: ComponentChildren }): JSX.Element {
  const { words, director } = usePlayer();
  return (
    <div class="tl-buttons tl-footer">
      {children}
      <button type="button" data-first onClick={() => director.back()}>
        {words.back}
      </button>
    </div>
  );
}
