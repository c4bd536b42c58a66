import type { StorybookConfig } from '@storybook/html-vite';
import { defaultClientConditions, mergeConfig } from 'vite';

export default {
  framework: '@storybook/html-vite',
  stories: ['../../../packages/*/src/**/*.stories.ts', '../../../games/*/src/**/*.stories.ts'],
  addons: ['@storybook/addon-docs'],
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
  features: { actions: false, backgrounds: false, interactions: false, sidebarOnboardingChecklist: false },
  viteFinal: (config) =>
    mergeConfig(config, {
      resolve: { conditions: ['@tickloom/source', ...defaultClientConditions] },
      // Stories and their fixtures are outside each package's tsconfig, where Vite would look for this.
      oxc: { jsx: { runtime: 'automatic', importSource: 'preact' } },
    }),
} satisfies StorybookConfig;
