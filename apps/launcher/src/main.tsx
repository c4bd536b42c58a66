import '@tickloom/player/theme.css';
import { render } from 'preact';
import { App } from './app.tsx';
import * as games from './games.ts';
import './launcher.css';

render(<App games={Object.values(games)} />, document.body.appendChild(document.createElement('main')));
