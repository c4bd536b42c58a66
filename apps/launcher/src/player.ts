// Loaded on demand. Importing the package itself that way would keep every export, used or not, in the download.
export { gameOfChallengeFile, isRecordingFile, mountGame, readRecordingFile } from '@tickloom/player';
