/** Where a game is in the page, and whether input that has no target of its own is meant for it. */
export interface Attention {
  readonly root: HTMLElement;
  /** True until something else in the page is focused or clicked, and again once the game is. */
  readonly isOurs: boolean;
}

/** Lets several games, and the page's own controls, share one keyboard and the gamepads. */
export function watchAttention(root: HTMLElement, signal: AbortSignal): Attention {
  const attention = { root, isOurs: true };
  function follow({ target }: Event): void {
    attention.isOurs = target instanceof Node && root.contains(target);
  }
  for (const type of ['focusin', 'pointerdown']) document.addEventListener(type, follow, { signal, capture: true });
  return attention;
}
