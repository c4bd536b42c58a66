import { Collider, Direction, defineComponent, Intent, Position, Walker } from '../index.ts';
import { sandbox } from '../sandbox.fixture.ts';

export const Prey = defineComponent('Prey', {});

const LEGEND = {
  o: [],
  p: [Prey],
  w: [Walker],
  B: [Collider.with({ size: 2 })],
  '>': [Direction.with({ x: 1, y: 0 })],
  '<': [Direction.with({ x: -1, y: 0 })],
  '\\': [Direction.with({ x: Math.SQRT1_2, y: Math.SQRT1_2 })],
};

/** Bodies in reading order: `o` plain, `p` prey, `w` a walker, `B` 2 x 2, and `>`, `<` and `\` facing that way. */
export function bodies(picture, definition = {}, options = {}) {
  const unit = definition.map?.unitsPerTile ?? 1;
  const setup = (world) => {
    for (const { x, y } of world.map.places()) {
      const parts = LEGEND[picture[y][x]];
      if (parts) world.spawn(Position.with({ x: x * unit, y: y * unit }), Direction, Intent, Collider, ...parts);
    }
  };
  return sandbox(
    { picture, uses: [Position, Direction, Intent, Collider, Walker, Prey], setup, ...definition },
    options,
  );
}
