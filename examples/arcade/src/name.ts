/** Saves, scores and recordings carry the id, so settle on it before anyone else plays. */
export const ID = 'moth-night';
export const TITLE = 'Moth Night';
export const ACCENT = '#e4f76a';
