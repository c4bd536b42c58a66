/** Whether bytes 4 and 5 are the magic number of an Aseprite file. */
export function isAseprite(bytes: Uint8Array): boolean {
  return bytes[4] === 0xe0 && bytes[5] === 0xa5;
}
