// Node and browsers have them. Core takes this package's types, and is compiled with the globals of neither.
declare function atob(base64: string): string;
declare function btoa(binary: string): string;

/** Few enough to pass as arguments. */
const PIECE_BYTES = 8192;

/** Ignores white space, and throws on any other stray character. */
export function fromBase64(text: string): Uint8Array {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}

/** Padded, on one line. */
export function toBase64(bytes: Uint8Array): string {
  let binary = '';
  for (let at = 0; at < bytes.length; at += PIECE_BYTES) {
    binary += String.fromCharCode(...bytes.subarray(at, at + PIECE_BYTES));
  }
  return btoa(binary);
}
