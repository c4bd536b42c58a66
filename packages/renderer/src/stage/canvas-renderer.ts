// A chunk of its own. Pixi's canvas renderer brings all of `Graphics` with it, which a game on WebGL need not download.
export { CanvasRenderer } from 'pixi.js';
