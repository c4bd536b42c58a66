import { mountPreview, type PreviewOptions, type View } from '@tickloom/player';

/** Lets a game play itself until the element leaves the page, as it does when a story is left or a control changes. */
export function liveScene(view: View, options: PreviewOptions): HTMLElement {
  const element = Object.assign(document.createElement('div'), { className: 'stage' });
  element.style.height = '100vh';
  const preview = mountPreview(element, view, options);
  const watch = (): unknown => (element.isConnected ? requestAnimationFrame(watch) : preview.destroy());
  preview.ready.then(() => requestAnimationFrame(watch), reportError);
  return element;
}
