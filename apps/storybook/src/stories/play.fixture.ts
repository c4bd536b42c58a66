import { mountGame, type View } from '@tickloom/player';

export const PLAIN_RULES = { version: 1, stats: () => ({}), text: () => '' };
export const PLAIN_VIEW = { title: 'Sample', goal: 'Try it out.', accent: '#ffd75e' };

/** Plays a game, with no start screen, while its element is in the page. */
export function play(view: View): HTMLElement {
  const element = Object.assign(document.createElement('div'), { className: 'stage', style: 'height: 100vh' });
  requestAnimationFrame(async () => {
    const mounted = mountGame(element, { ...view, shell: { start: false, hud: false, autosave: false } });
    while (element.isConnected) await new Promise(requestAnimationFrame);
    mounted.destroy();
  });
  return element;
}
