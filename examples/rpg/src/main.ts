import { mountGame } from '@tickloom/player';
import view from './view/index.ts';

const mounted = mountGame(document.body, view);

// The view imports the rules, so an edit to either arrives here, and play goes on from the same state.
import.meta.hot?.accept('./view/index.ts', (edited) => edited && mounted.reload(edited.default));
