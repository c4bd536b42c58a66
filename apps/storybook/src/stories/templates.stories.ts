import type { Meta, StoryObj } from '@storybook/html-vite';
import arcade from '@tickloom/example-arcade/view';
import platformer from '@tickloom/example-platformer/view';
import rpg from '@tickloom/example-rpg/view';
import versus from '@tickloom/example-versus/view';

/** What a new game can start as, each played by its bot. A snippet here is the `src/main.ts` of such a game. */
export default { title: 'Templates/New game', parameters: { viewFile: './view/index.ts' } } satisfies Meta;

/** `npm run new -- ../my-game --template arcade`: movement, pathfinding and light. */
export const Arcade: StoryObj = { parameters: { view: arcade } };

/** `npm run new -- ../my-game --template platformer`: LDtk levels, Aseprite art and music. */
export const Platformer: StoryObj = { parameters: { view: platformer } };

/** `npm run new -- ../my-game --template rpg`: Tiled maps, talk, a shop and two languages. */
export const Rpg: StoryObj = { parameters: { view: rpg } };

/** `npm run new -- ../my-game --template versus`: two players, at one device or online. */
export const Versus: StoryObj = { parameters: { view: versus } };
