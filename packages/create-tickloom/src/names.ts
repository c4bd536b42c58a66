import { isBuiltin } from 'node:module';

/** Leaves room for a scope within npm's limit of 214. */
const LONGEST_ID = 64;

/** What a new game is called. */
export interface Names {
  /** Valid both as the game's id and as its package's name. */
  readonly id: string;
  readonly title: string;
}

/** Names a game after its folder. A name such as `moth-night` becomes a title; any other is the title as it stands. */
export function namesFor(folderName: string): Names {
  const isSlug = /^[a-z0-9]+([-_][a-z0-9]+)*$/.test(folderName);
  const words = isSlug
    ? folderName.split(/[-_]/).map((word) => word[0].toUpperCase() + word.slice(1))
    : folderName.trim().split(/\s+/);
  return { id: idFor(folderName), title: words.join(' ') || 'My Game' };
}

function idFor(folderName: string): string {
  const unaccented = folderName.normalize('NFKD').replace(/[\p{M}'’]/gu, '');
  const words = unaccented.toLowerCase().match(/[a-z0-9]+/g) ?? ['my', 'game'];
  const id = words.join('-').slice(0, LONGEST_ID).replace(/-$/, '');
  return isTaken(id) ? `${id}-game` : id;
}

/** A package's own name shadows a dependency's in its imports, and npm refuses the names of Node's modules. */
function isTaken(id: string): boolean {
  return isBuiltin(id) || ['typescript', 'vite', 'vitest'].includes(id);
}
