/** The bytes that a text takes in a UTF-8 file. Not every engine that runs rules has `TextEncoder`. */
export function utf8Bytes(text: string): number {
  let bytes = text.length;
  for (let at = text.search(/[^\0-\x7f]/); at >= 0 && at < text.length; at++) {
    const unit = text.charCodeAt(at);
    const isSurrogate = unit >= 0xd800 && unit <= 0xdfff;
    if (unit >= 0x80) bytes += unit < 0x800 || isSurrogate ? 1 : 2;
  }
  return bytes;
}

/** The bytes that a value takes in a JSON file. */
export function jsonBytes(value: unknown): number {
  return utf8Bytes(JSON.stringify(value));
}

/** The most bytes that a whole number takes in a JSON list, with its comma. */
export function listedBytes(value: number): number {
  let bytes = value < 0 ? 3 : 2;
  for (let power = 10; power <= Math.abs(value); power *= 10) bytes++;
  return bytes;
}
