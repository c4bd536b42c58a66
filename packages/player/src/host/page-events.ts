import { openFile, type Surroundings } from './commands.ts';
import type { Host } from './host.ts';

/** Answers what happens to the page: gestures that allow audio, lost focus, a hidden tab and dropped files. */
export function listenToPage(host: Host, root: HTMLElement, surroundings: Surroundings, signal: AbortSignal): void {
  function pause(): void {
    if (host.screen === 'play') host.show('menu');
    host.replaySpeed = 0;
  }

  // A touch counts as a gesture only when it ends.
  for (const type of ['keydown', 'pointerup']) {
    window.addEventListener(type, () => host.speaker.wake(), { signal, capture: true });
  }
  window.addEventListener('blur', () => host.releaseAll(), { signal });
  window.addEventListener('pagehide', pause, { signal });
  document.addEventListener('visibilitychange', () => document.hidden && pause(), { signal });
  document.addEventListener('fullscreenchange', host.changed, { signal });

  function onDrop(event: DragEvent): void {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    void host.attempt(() => openFile(host, file, surroundings));
  }
  root.addEventListener('dragover', (event) => event.preventDefault(), { signal });
  root.addEventListener('drop', onDrop, { signal });
}
