import { defineInput } from '@tickloom/core';

export const input = defineInput({ held: ['left', 'right', 'up', 'down', 'jump'] });
