import type { Meta, StoryObj } from '@storybook/html-vite';
import { art } from './art/index.ts';
import view from './index.ts';

export default { title: 'Games/DiggerMan' } satisfies Meta;

export const Live: StoryObj = { parameters: { view } };
export const Sprites: StoryObj = { parameters: { art } };
