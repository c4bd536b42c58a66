/** Saves, scores and recordings carry the id, so settle on it before anyone else plays. */
export const ID = 'thin-ice';
export const TITLE = 'Thin Ice';
export const ACCENT = '#ffcf4a';
