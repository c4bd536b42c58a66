import { defineInput } from '@tickloom/core';

export const input = defineInput({ held: ['up', 'down', 'left', 'right'], pressed: ['act', 'bag'] });
