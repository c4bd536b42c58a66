import { mountGame, type View } from '@tickloom/player';
import view from './view/index.ts';
import { addTitleScreen } from './view/title-screen.ts';

/** This page draws the title screen. In a gallery, the view gets the stock one. */
const withOwnTitle = (view: View): View => ({ ...view, shell: { ...view.shell, start: 'page' } });

const mounted = mountGame(document.body, withOwnTitle(view));
addTitleScreen(document.body, mounted);

// The view imports the rules, so an edit to either arrives here, and play goes on from the same state.
import.meta.hot?.accept('./view/index.ts', (edited) => edited && mounted.reload(withOwnTitle(edited.default)));
