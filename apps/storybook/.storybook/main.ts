import { fileURLToPath } from 'node:url';
import type { StorybookConfig } from '@storybook/html-vite';
import { defaultClientConditions, loadConfigFromFile, mergeConfig, type PluginOption } from 'vite';
import { manualPlugin } from '../src/source/manual-plugin.ts';

/** The templates' own plugin for maps and sprites, which their config loads from source. */
async function assetsPlugins(): Promise<PluginOption[]> {
  const file = fileURLToPath(new URL('../../../examples/vite.config.ts', import.meta.url));
  const loaded = await loadConfigFromFile({ command: 'serve', mode: 'development' }, file);
  const plugins = (loaded?.config.plugins ?? []).flatMap((option) => (Array.isArray(option) ? option : [option]));
  return plugins.filter((plugin) => plugin && 'name' in plugin && plugin.name.includes('assets'));
}

export default {
  framework: '@storybook/html-vite',
  stories: [
    '../src/stories/*.stories.ts',
    '../../../packages/*/src/**/*.stories.ts',
    '../../../games/*/src/**/*.stories.ts',
  ],
  addons: ['@storybook/addon-docs'],
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
  features: { actions: false, backgrounds: false, interactions: false, sidebarOnboardingChecklist: false },
  viteFinal: async (config) =>
    mergeConfig(config, {
      plugins: [manualPlugin(), ...(await assetsPlugins())],
      resolve: { conditions: ['@tickloom/source', ...defaultClientConditions] },
      // Stories and their fixtures are outside each package's tsconfig, where Vite would look for this.
      oxc: { jsx: { runtime: 'automatic', importSource: 'preact' } },
    }),
} satisfies StorybookConfig;
