import type { PixelRect } from '../data/picture.ts';
import { damaged } from '../files/fault.ts';
import { decodeLoosely } from '../files/text.ts';

/** Reads the little-endian types that Aseprite's specification names. Moving past the end throws. */
export class Cursor {
  readonly #bytes: Uint8Array;
  readonly #view: DataView;
  #offset = 0;

  constructor(bytes: Uint8Array) {
    this.#bytes = bytes;
    this.#view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  }

  /** Moves on, and returns where it was. */
  skip(count: number): number {
    if (count < 0 || this.#offset + count > this.#bytes.length) throw damaged('it is cut short, or a part of it is');
    this.#offset += count;
    return this.#offset - count;
  }

  byte(): number {
    return this.#view.getUint8(this.skip(1));
  }

  word(): number {
    return this.#view.getUint16(this.skip(2), true);
  }

  short(): number {
    return this.#view.getInt16(this.skip(2), true);
  }

  dword(): number {
    return this.#view.getUint32(this.skip(4), true);
  }

  long(): number {
    return this.#view.getInt32(this.skip(4), true);
  }

  rect(): PixelRect {
    return { x: this.long(), y: this.long(), width: this.dword(), height: this.dword() };
  }

  string(): string {
    return decodeLoosely(this.bytes(this.word()));
  }

  /** A view, not a copy. The default is all that is left. */
  bytes(count = this.#bytes.length - this.#offset): Uint8Array {
    return this.#bytes.subarray(this.skip(count), this.#offset);
  }
}
