import type { ScreenSize } from './viewport.ts';

/** A canvas that fills an element. */
export interface Mount {
  readonly screen: ScreenSize;
  unmount(): void;
}

/** Makes a canvas fill an element, and reports whenever its picture needs drawing again. */
export function mountCanvas(element: HTMLElement, canvas: HTMLCanvasElement, onChange: () => void): Mount {
  const listening = new AbortController();
  const { signal } = listening;
  // Out of the flow, so that the canvas never props its element open. A strict CSP allows styles set this way.
  Object.assign(canvas.style, {
    position: 'absolute',
    inset: '0',
    width: '100%',
    height: '100%',
    imageRendering: 'pixelated',
  });
  element.prepend(canvas);

  function measure(): ScreenSize {
    if (getComputedStyle(element).position === 'static') element.style.position = 'relative';
    const pixelRatio = window.devicePixelRatio;
    const inWholePixels = (length: number): number => Math.max(1, Math.round(length * pixelRatio)) / pixelRatio;
    return { width: inWholePixels(canvas.clientWidth), height: inWholePixels(canvas.clientHeight), pixelRatio };
  }

  let screen = measure();

  function update(): void {
    screen = measure();
    onChange();
  }

  function watchPixelRatio(): void {
    const query = matchMedia(`(resolution: ${window.devicePixelRatio}dppx)`);
    const onNewRatio = (): void => {
      watchPixelRatio();
      update();
    };
    query.addEventListener('change', onNewRatio, { once: true, signal });
  }

  const observer = new ResizeObserver(update);
  observer.observe(element);
  watchPixelRatio();
  // A plain canvas may live on the GPU too, and comes back blank from a crash of it.
  for (const type of ['webglcontextrestored', 'contextrestored']) canvas.addEventListener(type, onChange, { signal });

  return {
    get screen(): ScreenSize {
      return screen;
    },
    unmount(): void {
      observer.disconnect();
      listening.abort();
      canvas.remove();
    },
  };
}
