import { mountGame } from '@tickloom/player';
import view from './view/index.ts';

mountGame(document.body, view);
