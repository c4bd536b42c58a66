import { mountGame } from '@tickloom/player';
import view from './view/index.ts';
import { addTitleScreen } from './view/title-screen.ts';

// This page draws the title screen. In a gallery, the view gets the stock one.
const mounted = mountGame(document.body, { ...view, shell: { ...view.shell, start: 'page' } });
addTitleScreen(document.body, mounted);
