import { defineInput, withDialogueInput } from '@tickloom/core';

export const input = withDialogueInput(defineInput({ held: ['up', 'down', 'left', 'right'], pressed: ['act', 'bag'] }));
