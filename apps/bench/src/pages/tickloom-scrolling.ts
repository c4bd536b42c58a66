import { readLevels } from '@tickloom/assets';
import { createSimulation, defineGame } from '@tickloom/core';
import { createStage, levelLayer, loadLevelArt } from '@tickloom/renderer';
import { countryside, MAP_SIDE, paintSheet, scrollAt, TILE_SIZE, VIEW } from './countryside.ts';
import { FRAME_MS, type OpenScene } from './scene.ts';

const stillLife = defineGame({
  id: 'still-life',
  version: 1,
  clock: 60,
  input: {},
  setup: (world) => world.map.reset(MAP_SIDE, MAP_SIDE),
  systems: [],
  stats: () => ({}),
  text: () => '',
});

export const open: OpenScene = async (element) => {
  const sheet = paintSheet().toDataURL();
  const load = async (path: string): Promise<Uint8Array> =>
    path === 'map.tmj' ? new TextEncoder().encode(JSON.stringify(countryside())) : (await fetch(sheet)).bytes();
  const [level] = await readLevels('map.tmj', load);
  const art = await loadLevelArt({ ...level, pictures: [{ path: 'sheet.png', url: sheet }] });
  const { world } = createSimulation(stillLife);
  const stage = await createStage(element, { tileSize: TILE_SIZE });
  stage.add(levelLayer({ art }));

  let frames = 0;
  stage.camera.fit({
    area() {
      const { x, y } = scrollAt(frames);
      return { x: x / TILE_SIZE, y: y / TILE_SIZE, width: VIEW.width / TILE_SIZE, height: VIEW.height / TILE_SIZE };
    },
  });
  return {
    frame(): void {
      frames++;
      stage.draw({ world, elapsed: FRAME_MS / 1000 });
    },
    answers(): number[] {
      const { left, top, right, bottom } = stage.canvas.getBoundingClientRect();
      const corners = [stage.toTile(left, top), stage.toTile(right, bottom)];
      return corners.flatMap(({ x, y }) => [x, y]).map((place) => Math.round((place + 0.5) * TILE_SIZE));
    },
  };
};
