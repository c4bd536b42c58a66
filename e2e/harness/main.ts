// Somebody else's page with games in it. It takes `?games=2`, `?zoom=1.25`, `?dark` and `?bare`.
// With `?games=0`, a test mounts its own from `window.harness`.
import { english, french, mountGame } from '@tickloom/player';
import { beads } from './beads.ts';
import { yardView } from './yard-view.ts';

Object.assign(window, { harness: { mountGame, beads, english, french } });

const query = new URLSearchParams(location.search);
const view = yardView({ zoom: Number(query.get('zoom') ?? 2), isDark: query.has('dark'), isBare: query.has('bare') });

const games = Array.from({ length: Number(query.get('games') ?? 1) }, () => {
  const element = document.createElement('div');
  document.querySelector('main')?.append(element);
  return mountGame(element, view, { start: { seed: 1 } });
});

document.querySelector('#remove')?.addEventListener('click', () => games[0].destroy());
