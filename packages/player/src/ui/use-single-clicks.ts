import { useRef } from 'preact/hooks';

const DOUBLE_CLICK = { milliseconds: 400, pixels: 24 };

/**
 * Returns a capturing click handler that drops the second half of a double click or tap, which would land on whatever
 * has moved under the pointer. It goes by time and place, since not every browser counts taps in `detail`.
 */
export function useSingleClicks(): (event: MouseEvent) => void {
  const last = useRef<MouseEvent>(undefined);
  return (event) => {
    // A click without a pointer comes from a key, a gamepad or a screen reader.
    if (event.detail === 0) return;
    const before = last.current;
    last.current = event;
    if (!before || event.timeStamp - before.timeStamp > DOUBLE_CLICK.milliseconds) return;
    if (Math.hypot(event.clientX - before.clientX, event.clientY - before.clientY) > DOUBLE_CLICK.pixels) return;
    event.preventDefault();
    event.stopPropagation();
  };
}
