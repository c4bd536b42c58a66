// The gallery lists these in alphabetical order. To add a game, depend on its package and add its line.
export { default as diggerman } from '@tickloom/diggerman/manifest';
export { default as flatulans } from '@tickloom/flatulans/manifest';
export { default as pacman } from '@tickloom/pacman/manifest';
export { default as worldOfEcn } from '@tickloom/world-of-ecn/manifest';
export { default as zombieHouse } from '@tickloom/zombie-house/manifest';
