import '@tickloom/player/theme.css';
import { render } from 'preact';
import { App } from './app.tsx';
import * as games from './games.ts';
import './launcher.css';

/** Lets the page load what it needs before the rest of the site is fetched for offline use. */
const OFFLINE_DELAY_MILLISECONDS = 3000;

render(<App games={Object.values(games)} />, document.body.appendChild(document.createElement('main')));

// Without a service worker, as on a page that is not served securely, the site simply needs its network.
if (import.meta.env.PROD) {
  setTimeout(() => navigator.serviceWorker?.register('./sw.js').catch(() => {}), OFFLINE_DELAY_MILLISECONDS);
}
