import { readdirSync } from 'node:fs';
import * as renderer from '@tickloom/renderer';
import { expect, it, vi } from 'vitest';

// Pixi reads `navigator` as it loads, and Node 20 has none.
vi.hoisted(() => vi.stubGlobal('navigator', { userAgent: '' }));

const stories = Object.values(import.meta.glob('../../../packages/*/src/**/*.stories.ts', { eager: true })).flatMap(
  ({ default: { title }, ...named }) => Object.entries(named).map(([name, story]) => ({ ...story, title, name })),
);
const games = import.meta.glob('../../../games/*/src/view/*.stories.ts');

/** The names that no snippet in a section of the manual uses. A story's snippet is its own source. */
function missingFrom(section, names) {
  const snippets = stories.filter(({ title }) => title.startsWith(section)).map(({ render }) => String(render));
  return names.filter((name) => !snippets.some((snippet) => new RegExp(`\\b${name}\\b\\)?[(.]`).test(snippet)));
}

it('shows every export of the renderer in use', () => {
  expect(missingFrom('Renderer/', Object.keys(renderer))).toEqual([]);
});

it('shows each core system and each walk in use', () => {
  const systems = ['pathfind', 'light', 'collision', 'movement', 'randomWalk'];
  const walks = ['anyWay', 'anyFreeCell', 'legs', 'randomGoals', 'anyHeading', 'straightLines'];
  expect(systems.flatMap((system) => missingFrom(`Systems/${system}`, [system]))).toEqual([]);
  expect(missingFrom('Systems/randomWalk', walks)).toEqual([]);
});

it('gives every story controls', () => {
  const without = stories.filter(({ args = {} }) => Object.keys(args).length === 0);
  expect(without.map(({ title, name }) => `${title}: ${name}`)).toEqual([]);
});

it.each(readdirSync(new URL('../../../games', import.meta.url)))(
  'shows the sprites and a live scene of %s',
  async (id) => {
    const { Sprites, Live } = await games[`../../../games/${id}/src/view/view.stories.ts`]();
    expect(Object.keys(Sprites.parameters.art.sprites)).not.toEqual([]);
    expect(Live.parameters.view.game.id).toBe(id);
  },
);
