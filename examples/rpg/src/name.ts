/** Saves, scores and recordings carry the id, so settle on it before anyone else plays. */
export const ID = 'bellwater';
export const TITLE = 'Bellwater';
export const ACCENT = '#ffd65c';
