import { useRef } from 'preact/hooks';

const DOUBLE_CLICK = { milliseconds: 400, pixels: 24 };

/** Handlers for the element around some buttons. */
export interface ClickHandlers {
  onMouseDownCapture(event: MouseEvent): void;
  onClickCapture(event: MouseEvent): void;
}

/**
 * Drops the second half of a double click or tap on a button, which would land on whatever has moved under the pointer.
 * It goes by time and place, since not every browser counts taps in `detail`. A button that is marked
 * `data-repeats` takes every click.
 */
export function useSingleClicks(): ClickHandlers {
  const last = useRef<MouseEvent>(undefined);

  function dropIfSecond(event: MouseEvent): void {
    const first = last.current;
    if (event.target instanceof Element && event.target.matches('[data-repeats]') && event.target === first?.target)
      return;
    if (!first || event.timeStamp - first.timeStamp > DOUBLE_CLICK.milliseconds) return;
    if (Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY) > DOUBLE_CLICK.pixels) return;
    event.preventDefault();
    event.stopPropagation();
  }

  return {
    // Otherwise it would still move the focus.
    onMouseDownCapture: dropIfSecond,
    onClickCapture(event): void {
      // A click without a pointer comes from a key, a gamepad or a screen reader.
      if (event.detail === 0) return;
      dropIfSecond(event);
      if (event.target instanceof HTMLButtonElement) last.current = event;
    },
  };
}
