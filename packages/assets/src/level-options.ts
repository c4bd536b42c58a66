/** What Tiled's files need and do not say themselves. The Vite plugin finds both. */
export interface LevelOptions {
  /** The path of the `.tiled-project` file, which alone holds the defaults of classes and the names of enum values. */
  readonly project?: string;
  /** Gives the names of the files in a folder, for a world that finds its maps by patterns. */
  readonly list?: (folder: string) => Promise<readonly string[]>;
}
