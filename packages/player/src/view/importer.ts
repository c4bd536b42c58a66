import type { Json, SettingValues } from '@tickloom/core';

/** What an importer made of a file. */
export interface Imported {
  /** Starts a game together with `settings`, and travels in its recordings. */
  readonly content: Json;
  /** Overrides the player's current settings. */
  readonly settings?: SettingValues;
  /** A line about what was found. */
  readonly summary: string;
  readonly warnings?: readonly string[];
  /** A small picture in RGBA, which is shown enlarged. */
  readonly preview?: { readonly width: number; readonly height: number; readonly data: ArrayLike<number> };
  /** Set if the file could not be read and `content` stands in for it. It can be played, but is not kept or offered first. */
  readonly error?: string;
}

/** Turns a user's file into a game's content. The player supplies the picker, drop, preview and storage. */
export interface Importer {
  /** Its entry in the menu, such as "Your maps". */
  readonly label: string;
  /** What kind of file it takes. */
  readonly help: string;
  /** Endings and types, as in the `accept` attribute. A file that no importer accepts goes to the first. */
  readonly accept: string;
  /** Labels of on/off choices that the preview offers, by key. Changing one reads the file again. */
  readonly switches?: Readonly<Record<string, string>>;
  /** A file that users can download to start from. */
  readonly template?: { readonly name: string; bytes(): Promise<Uint8Array> };
  /** Rejects with an error whose message tells the user what is wrong. Files over 32 MB never get here. */
  read(bytes: Uint8Array, switches: Readonly<Record<string, boolean>>): Promise<Imported>;
}
