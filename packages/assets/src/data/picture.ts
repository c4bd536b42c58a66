/** An image that tiles or frames are cut from. */
export interface Picture {
  /** The file that it comes from, as `load` takes it. In an import, it is relative to the imported file. */
  readonly path: string;
  /**
   * What a browser shows it from. In an import it is the address that Vite gives the file. From a reader it is the
   * path, or a `data:` address of a PNG where the reader made the pixels, as it does from an Aseprite file.
   */
  readonly url: string;
}

/** A rectangle in pixels, by its top left corner. */
export interface PixelRect {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** A part of a picture, and how long it shows. */
export interface Frame extends PixelRect {
  /** An index into the `pictures` of the level or sprite. */
  readonly picture: number;
  /** 0 for a tile that is not animated. */
  readonly seconds: number;
}
