import { Position } from '@tickloom/core';
import { defineView, type Feedback, type View, wayControls } from '@tickloom/player';
import { bakeAtlas, marksLayer, shadowLightLayer, tileLayer } from '@tickloom/renderer';
import game, { TICKS_PER_SECOND } from './yard.ts';

const TILE_SIZE = 16;
const art = { palette: { g: 0x00ff00 }, sprites: { grass: Array<string>(TILE_SIZE).fill('g'.repeat(TILE_SIZE)) } };

const beepEverySecond: Feedback = ({ tick }) =>
  tick % TICKS_PER_SECOND === 0 ? [{ sound: [{ wave: 'sine', from: 440, seconds: 0.05 }] }] : [];

interface Looks {
  /** CSS pixels to an art pixel. */
  readonly zoom: number;
  /** Adds darkness, and a light around the walker. */
  readonly isDark: boolean;
  /** Leaves out the text. */
  readonly isBare: boolean;
}

/** Solid green tiles over magenta, and white text. */
export function yardView({ zoom, isDark, isBare }: Looks): View {
  return defineView({
    game,
    title: 'Yard',
    goal: 'Walk about.',
    accent: '#9be89b',
    stage: { tileSize: TILE_SIZE, background: 0xff00ff },
    controls: [
      ...wayControls({ diagonals: true }),
      { action: 'tap', label: 'Tap', keys: ['Space'] },
      { action: 'trip', label: 'Trip', keys: ['KeyT'] },
    ],
    pointer: { x: 'x', y: 'y', press: 'tap', label: 'Point' },
    feedback: [beepEverySecond],
    scene(stage): void {
      const atlas = stage.own(bakeAtlas(art));
      const { clientWidth, clientHeight } = stage.canvas;
      stage.camera.follow({ query: [Position], lag: 0, tiles: Math.min(clientWidth, clientHeight) / TILE_SIZE / zoom });
      stage.add(tileLayer({ texture: () => atlas.texture('grass') }));
      if (isDark) stage.add(shadowLightLayer());
      if (!isBare)
        stage.add(marksLayer((pen, { world }) => pen.text('Yard', world.get(world.only(Position), Position))));
    },
  });
}
