import type { Preview } from '@storybook/html-vite';
import { themes } from 'storybook/theming';
import { gameArgs, gameArgTypes, gameSnippet, renderGame } from '../src/game-stories.ts';
import './preview.css';

export default {
  tags: ['autodocs'],
  render: renderGame,
  argsEnhancers: [gameArgs],
  argTypesEnhancers: [gameArgTypes],
  parameters: {
    layout: 'fullscreen',
    // A story's own source is its usage snippet, so the snippet is type-checked and cannot go stale.
    docs: { theme: themes.dark, codePanel: true, source: { type: 'code', language: 'ts', transform: gameSnippet } },
    options: {
      storySort: { order: ['Renderer', ['Stage', 'Camera', 'Atlas', 'Tiles', 'Sprites', '*'], 'Systems', 'Games'] },
    },
  },
  globalTypes: {
    backend: {
      description: 'How stages draw',
      toolbar: {
        icon: 'paintbrush',
        dynamicTitle: true,
        items: [
          { value: 'webgl', title: 'WebGL' },
          { value: 'canvas', title: 'Canvas' },
        ],
      },
    },
  },
  initialGlobals: { backend: 'webgl' },
  decorators: [
    (story, { globals }) => {
      document.documentElement.dataset.backend = globals.backend;
      return story();
    },
  ],
} satisfies Preview;
