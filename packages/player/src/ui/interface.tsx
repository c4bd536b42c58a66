/// <reference path="../styles.d.ts" />
import { render } from 'preact';
import '../../styles/player.css';
import type { Surroundings } from '../host/commands.ts';
import type { Host } from '../host/host.ts';
import { Player } from './player.tsx';

/** The HTML around a game's picture. */
export interface Interface {
  readonly root: HTMLElement;
  /** The element that holds the canvas, and the focus during play. */
  readonly surface: HTMLElement;
  update(): void;
}

export function createInterface(
  element: HTMLElement,
  host: Host,
  surroundings: Surroundings,
  signal: AbortSignal,
): Interface {
  const root = element.appendChild(document.createElement('div'));
  root.className = 'tickloom tl-player';
  root.tabIndex = -1;
  root.style.setProperty('--accent', host.view.accent);
  const surface = document.createElement('div');
  let wasPlaying = false;

  function label(): void {
    const { screen, run, picture } = host;
    const { tick, status } = run.simulation;
    const state = { screen: picture.stage || screen === 'crash' ? screen : 'loading', tick, status };
    for (const [key, value] of Object.entries(state))
      if (root.dataset[key] !== String(value)) root.dataset[key] = String(value);
  }

  function update(): void {
    if (signal.aborted) return;
    const { screen } = host;
    label();
    render(<Player host={host} surroundings={surroundings} surface={surface} />, root);
    if (screen === 'play' && !wasPlaying) surface.parentElement?.focus();
    wasPlaying = screen === 'play';
  }

  /** Otherwise the game's next Space or Enter would press the clicked button again. */
  function returnFocus({ target, detail }: MouseEvent): void {
    const wasPointedAt = detail > 0 && target instanceof Element && target.closest('button, [type=checkbox]');
    if (wasPointedAt && host.screen === 'play') surface.parentElement?.focus();
  }

  // The inspector shows too much that changes to follow it part by part.
  host.followers.add(() => (host.isInspecting ? host.changed() : label()));
  surface.className = 'tl-surface';
  root.addEventListener('click', returnFocus, { signal });
  update();
  signal.addEventListener('abort', () => {
    render(null, root);
    root.remove();
  });
  return { root, surface, update };
}
