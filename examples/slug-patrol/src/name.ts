/** Saves, scores and recordings carry the id, so settle on it before anyone else plays. */
export const ID = 'slug-patrol';
export const TITLE = 'Slug Patrol';
export const ACCENT = '#e4f76a';
