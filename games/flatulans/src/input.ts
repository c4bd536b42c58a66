import { defineInput } from '@tickloom/core';

export const input = defineInput({ pressed: ['up', 'down', 'left', 'right', 'preach'] });
