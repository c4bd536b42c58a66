import { fileURLToPath } from 'node:url';

/** The root of Tickloom's repository, from both src/ and dist/. */
export const REPOSITORY = fileURLToPath(new URL('../../../..', import.meta.url));
