export { decodeImage } from './decode-image.ts';
export { encodePng } from './encode-png.ts';
export { ImageError, type ImageErrorReason } from './image-error.ts';
export { MAX_IMAGE_BYTES, MAX_IMAGE_SIDE } from './limits.ts';
export type { RgbaImage } from './rgba-image.ts';
