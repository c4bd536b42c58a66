import type { Args, Parameters, StoryContext } from '@storybook/html-vite';
import type { PreviewOptions, View } from '@tickloom/player';
import type { Art } from '@tickloom/renderer';
import { liveScene } from './live-scene.ts';
import { spriteGallery } from './sprite-gallery.ts';

/** A game may not import this app, so its stories have no `render`. Each names what it shows in its parameters. */
interface GameStory {
  readonly parameters: Parameters & { readonly art?: Art; readonly view?: View };
}

type ArgTypes = StoryContext['argTypes'];

const DEFAULT_PRESET = '(default)';

/** The first values of a game story's controls. */
export function gameArgs({ parameters: { art, view } }: GameStory): Args {
  if (view) return { seed: 1, preset: DEFAULT_PRESET };
  return art ? { scale: 4 } : {};
}

/** A story's controls, with those of a game story added. */
export function gameArgTypes({ parameters: { art, view }, argTypes }: GameStory & { argTypes: ArgTypes }): ArgTypes {
  if (art) return { scale: { name: 'scale', control: { type: 'range', min: 1, max: 8 } } };
  if (!view) return argTypes;
  const presets = [DEFAULT_PRESET, ...Object.keys(view.game.settings.presets)];
  return {
    seed: { name: 'seed', control: { type: 'range', min: 1, max: 100 } },
    preset: { name: 'preset', control: { type: 'select' }, options: presets },
  };
}

/** Renders a story that has no `render` of its own. */
export function renderGame(args: Args, { parameters: { art, view } }: GameStory): HTMLElement {
  if (view) return liveScene(view, previewOptions(args));
  if (art) return spriteGallery(art, args.scale);
  throw new TypeError('A story needs a render function, or `art` or `view` among its parameters.');
}

/** A story's usage snippet: its own source, or for a game story the calls that it comes to. */
export function gameSnippet(source: string, { parameters: { art, view }, args }: GameStory & { args: Args }): string {
  if (art) return `const atlas = stage.own(bakeAtlas(art));\natlas.texture('${Object.keys(art.sprites)[0]}');`;
  if (!view) return source;
  return [
    `import view from '@tickloom/${view.game.id}/view';`,
    `import { mountPreview } from '@tickloom/player';`,
    '',
    `mountPreview(element, view, ${JSON.stringify(previewOptions(args))});`,
  ].join('\n');
}

function previewOptions({ seed, preset }: Args): PreviewOptions {
  return { seed, preset: preset === DEFAULT_PRESET ? undefined : preset };
}
