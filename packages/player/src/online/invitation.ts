import { invitedRoom, metaOf } from '../page/online-gate.ts';

function routeOf(gameId: string, code: string): string {
  return `#/join/${encodeURIComponent(gameId)}?room=${encodeURIComponent(code)}`;
}

/** The link that friends open. A server on the local network says where they reach it, since they can't use localhost. */
export function invitationTo(gameId: string, code: string): string {
  const { origin } = new URL(metaOf('tickloom-address') ?? '', location.href);
  return `${origin}${location.pathname}${location.search}${routeOf(gameId, code)}`;
}

/** Puts the invitation in the address bar, so that a reload comes back. Returns a function that takes it out again. */
export function showInAddress(gameId: string, code: string): () => void {
  const before = invitedRoom() ? location.hash.replace(/\?.*/, '') : location.hash;
  const show = (hash: string): void =>
    history.replaceState(history.state, '', `${location.pathname}${location.search}${hash}`);
  const route = routeOf(gameId, code);
  show(route);
  return () => void (location.hash === route && show(before));
}
