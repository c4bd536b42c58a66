import type { JSX } from 'preact';

/** Outlines on a 16 x 16 grid. Drawn here because the matching characters turn into emoji on phones. */
const PATHS = {
  menu: 'M2 3h12v2H2zM2 7h12v2H2zM2 11h12v2H2z',
  rewind: 'M8 3v10L1 8zM15 3v10L8 8z',
  play: 'M4 2l10 6-10 6z',
  pause: 'M3 3h4v10H3zM9 3h4v10H9z',
  earlier: 'M3 3h2v10H3zM13 3v10L6 8z',
  later: 'M11 3h2v10h-2zM3 3v10l7-5z',
  close: 'M4 2.6l4 4 4-4L13.4 4l-4 4 4 4-1.4 1.4-4-4-4 4L2.6 12l4-4-4-4z',
  panel: 'M2 2h12v12H2zm2 2v2h8V4zm0 3v2h8V7zm0 3v2h5v-2z',
  up: 'M8 3l6 8H2z',
  down: 'M8 13L2 5h12z',
  left: 'M3 8l8-6v12z',
  right: 'M13 8l-8 6V2z',
};

/** It needs a `label` only where no text or button names it. */
export function Icon({ name, label }: { readonly name: keyof typeof PATHS; readonly label?: string }): JSX.Element {
  return (
    <svg class="tl-icon" viewBox="0 0 16 16" role="img" aria-label={label} aria-hidden={!label}>
      <path d={PATHS[name]} fill="currentColor" fill-rule="evenodd" />
    </svg>
  );
}
