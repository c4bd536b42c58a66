export { type CheckOptions, checkGame } from './check-game.ts';
export { checkRecording } from './check-recording.ts';
export { checkReplay } from './check-replay.ts';
export { checkOnline, type OnlineCheckOptions, type OnlineReport } from './online/check-online.ts';
export { createNetwork, type Line, type Network } from './online/network.ts';
export { checkSaves } from './saves/check-saves.ts';
export { createScene, type Legend, picture, type SceneOptions } from './scene.ts';
export { type Beat, eventsDuring, play, playBot, playUntil } from './script.ts';
