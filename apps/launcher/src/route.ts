import { useEffect, useState } from 'preact/hooks';

export const GALLERY = '#/';

export function addressOfGame(id: string): string {
  return `#/play/${id}`;
}

/** The id in `#/play/<id>?...`. What follows the question mark is the player's to read. */
export function gameIdIn(hash: string): string | undefined {
  return /^#\/play\/([^/?]+)\/?(\?|$)/.exec(hash)?.[1];
}

export function isGallery(hash: string): boolean {
  return hash === '' || hash === GALLERY;
}

export function useHash(): string {
  const [hash, setHash] = useState(location.hash);
  useEffect(() => {
    const follow = (): void => setHash(location.hash);
    window.addEventListener('hashchange', follow);
    follow();
    return () => window.removeEventListener('hashchange', follow);
  }, []);
  return hash;
}
