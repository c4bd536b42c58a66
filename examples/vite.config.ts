// Runs a template inside this repository: the config that a new game gets, with Tickloom taken from its source.
import { fileURLToPath } from 'node:url';
import { defaultClientConditions, defaultServerConditions, mergeConfig, type UserConfig } from 'vite';
import { importSource, SOURCE } from '../vite.source.ts';

const shared = (path: string): URL => new URL(`../packages/create-tickloom/template/${path}`, import.meta.url);
const module = await importSource<{ default: UserConfig }>(shared('vite.config.ts'));

export default mergeConfig(module.default, {
  publicDir: fileURLToPath(shared('public')),
  resolve: { conditions: [SOURCE, ...defaultClientConditions] },
  ssr: { resolve: { conditions: [SOURCE, ...defaultServerConditions] } },
});
