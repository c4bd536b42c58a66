import * as Phaser from 'phaser';
import { VIEWPORT } from './scene.ts';

/** Starts Phaser with an empty scene and its loop stopped, so that the caller steps it. */
export async function startPhaser(
  parent: HTMLElement,
  config: Phaser.Types.Core.GameConfig = {},
): Promise<Phaser.Scene> {
  const scene = await new Promise<Phaser.Scene>((resolve) => {
    new Phaser.Game({
      ...VIEWPORT,
      parent,
      type: Phaser.WEBGL,
      pixelArt: true,
      banner: false,
      audio: { noAudio: true },
      scene: {
        create(this: Phaser.Scene): void {
          resolve(this);
        },
      },
      ...config,
    });
  });
  scene.game.loop.stop();
  return scene;
}
