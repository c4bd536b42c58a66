/** For file pickers. The reader itself goes by a file's content. */
export const MAP_ENDINGS: readonly string[] = [
  '.png',
  '.bmp',
  '.tga',
  '.jpg',
  '.jpeg',
  '.gif',
  '.psd',
  '.hdr',
  '.pic',
  '.pnm',
  '.ppm',
  '.pgm',
  '.pbm',
];
