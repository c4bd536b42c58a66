export type { Surroundings } from './host/commands.ts';
export { isRecordingFile, readRecordingFile } from './host/recording-file.ts';
export { type MountedGame, type MountOptions, mountGame } from './mount-game.ts';
export { type MountedPreview, mountPreview, type PreviewOptions } from './mount-preview.ts';
export { bearing } from './view/bearing.ts';
export {
  type Control,
  type PadButton,
  type PointerControl,
  type WayControlsOptions,
  wayControls,
} from './view/controls.ts';
export { type Feedback, melody, type Reaction, reactTo, type Sound, type Tone } from './view/feedback.ts';
export type { Imported, Importer } from './view/importer.ts';
export type { Manifest } from './view/manifest.ts';
export type { Instrument, Music, MusicFile, MusicOptions, Tune, Voice } from './view/music.ts';
export {
  defineView,
  type MenuOptions,
  type PanelSection,
  type Readout,
  type ScoreRule,
  type View,
} from './view/view.ts';
