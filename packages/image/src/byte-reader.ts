import { truncated } from './image-error.ts';

type ByteOrder = 'big-endian' | 'little-endian';

/** A cursor over a file. Moving past the end throws, so a short file can never be read as blank pixels. */
export class ByteReader {
  readonly #bytes: Uint8Array;
  readonly #order: ByteOrder;
  #offset = 0;

  constructor(bytes: Uint8Array, order: ByteOrder) {
    this.#bytes = bytes;
    this.#order = order;
  }

  get offset(): number {
    return this.#offset;
  }

  get remaining(): number {
    return this.#bytes.length - this.#offset;
  }

  seek(offset: number): this {
    if (offset > this.#bytes.length) throw truncated();
    this.#offset = offset;
    return this;
  }

  skip(count: number): this {
    return this.seek(this.#offset + count);
  }

  /** The next byte without moving, or undefined at the end. */
  peek(): number | undefined {
    return this.#bytes[this.#offset];
  }

  u8(): number {
    if (this.#offset >= this.#bytes.length) throw truncated();
    return this.#bytes[this.#offset++];
  }

  u16(): number {
    return this.unsigned(2);
  }

  u32(): number {
    return this.unsigned(4);
  }

  /** An unsigned integer of `size` bytes. */
  unsigned(size: number): number {
    let value = 0;
    if (this.#order === 'big-endian') for (let i = 0; i < size; i++) value = value * 256 + this.u8();
    else for (let i = 0, scale = 1; i < size; i++, scale *= 256) value += this.u8() * scale;
    return value;
  }

  /** A view of the next bytes, not a copy. */
  bytes(count: number): Uint8Array {
    const start = this.#offset;
    return this.#bytes.subarray(start, this.skip(count).offset);
  }

  /** A short tag, one character a byte. */
  text(count: number): string {
    return String.fromCharCode(...this.bytes(count));
  }

  /** A reader confined to the next bytes. */
  section(count: number): ByteReader {
    return new ByteReader(this.bytes(count), this.#order);
  }
}
