import { defineInput } from '@tickloom/core';

export const input = defineInput({
  held: ['up', 'down', 'left', 'right', 'attack'],
  pressed: ['pickUp', 'drink', 'eat', 'bleed'],
});

export type Action = NonNullable<typeof input.held>[number];
