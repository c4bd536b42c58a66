/** Saves, scores and recordings carry the id, so settle on it before anyone else plays. */
export const ID = 'acorn-hop';
export const TITLE = 'Acorn Hop';
export const ACCENT = '#ffd84a';
