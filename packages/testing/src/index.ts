export { type CheckOptions, checkGame } from './check-game.ts';
export { checkRecording } from './check-recording.ts';
export { checkSaves } from './check-saves.ts';
export { createScene, type Legend, picture, type SceneOptions } from './scene.ts';
export { type Beat, eventsDuring, play, playBot, playUntil } from './script.ts';
