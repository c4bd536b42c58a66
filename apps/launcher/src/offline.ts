/** Fetches the whole site for offline use. Call it once a game is up, so that it never holds up the first one. */
export function keepForOffline(): void {
  // Without a service worker, as on a page that is not served securely, the site simply needs its network.
  if (import.meta.env.PROD) navigator.serviceWorker?.register('./sw.js').catch(() => {});
}
