import { createSimulation, Walker } from '@tickloom/core';
import { bakeAtlas, createStage, spriteLayer, tileLayer } from '@tickloom/renderer';
import { createArena, inspectWalkers, RADIUS, TILE_SIZE } from '../walkers/arena.ts';
import { placesOf, walkersGame } from '../walkers/game.ts';
import { FRAME_MS, type OpenScene } from './scene.ts';

export const open: OpenScene = async (element) => {
  const arena = createArena();
  const simulation = createSimulation(walkersGame(arena));
  const { world } = simulation;
  const stage = await createStage(element, { tileSize: TILE_SIZE });
  const square = (side: number): string[] => Array.from({ length: side }, () => '#'.repeat(side));
  const atlas = bakeAtlas({
    palette: { '#': '#fff' },
    sprites: { wall: square(TILE_SIZE), walker: square(2 * RADIUS * TILE_SIZE) },
  });
  const [wall, walker] = [atlas.texture('wall'), atlas.texture('walker')];
  stage.add(
    tileLayer({ texture: (tile) => (tile === 1 ? wall : undefined) }),
    spriteLayer({
      query: [Walker],
      look(look): void {
        look.texture = walker;
      },
    }),
  );
  return {
    frame(): void {
      simulation.step([]);
      stage.tick(world);
      stage.draw({ world, elapsed: FRAME_MS / 1000 });
    },
    answers: () => inspectWalkers(arena, placesOf(world)),
  };
};
