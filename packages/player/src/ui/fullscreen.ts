/** Browsers enter full screen only during a gesture, and some never; the game goes on in its window then. */
export function applyFullscreen(isWanted: boolean): void {
  if (!document.fullscreenEnabled || isWanted === Boolean(document.fullscreenElement)) return;
  (isWanted ? document.documentElement.requestFullscreen() : document.exitFullscreen()).catch(() => {});
}
