import { Grid } from '@tickloom/grid';
import { describe, expect, it, vi } from 'vitest';
import {
  createSimulation,
  defineComponent,
  defineGame,
  defineSystem,
  flood,
  isLightSystem,
  LightSource,
  type LightSystem,
  Lit,
  light,
  movement,
  Position,
  shadows,
  type World,
} from '../../index.ts';

function play(lighting: LightSystem, rows: string[], populate: (world: World) => void) {
  const act = defineSystem('act', (world) => {
    const controls = world.input(input);
    if (controls.has('walk')) world.get(world.only(LightSource), Position).x += 100;
    if (controls.has('build')) world.map.set(1, 0, 1);
    if (controls.has('dig')) world.map.set(3, 0, 0);
  });
  const input = { pressed: ['walk', 'build', 'dig'] } as const;
  return createSimulation(
    defineGame({
      id: 'lamps',
      version: 1,
      clock: 60,
      input,
      map: { unitsPerTile: 100 },
      systems: [act, lighting],
      setup(world) {
        const { width, height, tiles } = Grid.fromText(rows);
        world.map.reset(width, height, tiles);
        populate(world);
      },
      stats: () => ({}),
      text: (world) =>
        rows
          .map((row, y) => [...row].map((_, x) => Math.round(lighting.at(world, x, y) * 9) || ' ').join(''))
          .join('|'),
    }),
  );
}

const lamp = (world: World) => world.spawn(Position, LightSource.with({ reach: 9 }));

describe('light', () => {
  it('floods through walls at their cost', () => {
    const lighting = light({ spread: flood({ cost: (tile) => (tile === 1 ? 3 : 1) }) });
    expect(play(lighting, ['...#.....'], lamp).text()).toBe('9875321  ');
  });

  it('casts shadows by default, and shines through what is not opaque', () => {
    expect(play(light(), ['...#...'], lamp).text()).toBe('9876   ');
    expect(play(light({ spread: shadows({ opaque: () => false }) }), ['...#...'], lamp).text()).toBe('9876543');
  });

  it('follows a source, in units of Position', () => {
    const sim = play(light(), ['.....'], lamp);
    expect(sim.text()).toBe('98765');
    sim.step(['walk']);
    expect(sim.text()).toBe('89876');
  });

  it('shows another map at the same tick after a rewind', () => {
    const sim = play(light(), ['...#...'], lamp);
    const start = sim.snapshot();
    sim.step(['build']);
    expect(sim.text()).toBe('98     ');
    sim.restore(start);
    sim.step(['dig']);
    expect(sim.text()).toBe('9876543');
  });

  it('keeps worlds apart', () => {
    const lighting = light();
    const [open, shut] = [play(lighting, ['....'], lamp), play(lighting, ['.#..'], lamp)];
    expect([open.text(), shut.text(), open.text()]).toEqual(['9876', '98  ', '9876']);
  });

  it('notes the level on entities with Lit, whether or not anyone looks', () => {
    const populate = (world: World) => {
      world.spawn(Position, LightSource.with({ reach: 4, strength: 0.5 }));
      world.spawn(Position.with({ x: 310 }), Lit);
    };
    const [watched, unwatched] = [play(light(), ['.....'], populate), play(light(), ['.....'], populate)];
    watched.text();
    for (const sim of [watched, unwatched]) sim.step(['walk']);
    expect(watched.world.get(watched.world.only(Lit), Lit).level).toBe(0.25);
    expect(watched.hash()).toBe(unwatched.hash());
  });

  it('casts nothing until it is read, and not again until something changes', () => {
    const cost = vi.fn(() => 1);
    const sim = play(light({ spread: flood({ cost }) }), ['.....'], lamp);
    sim.step(['walk']);
    expect(cost).not.toHaveBeenCalled();
    sim.text();
    cost.mockClear();
    sim.step([]);
    sim.text();
    expect(cost).not.toHaveBeenCalled();
  });

  it('takes only the sources that `among` selects', () => {
    const Torch = defineComponent('Torch', {});
    const sim = play(light({ among: [Torch] }), ['.....'], (world) => {
      lamp(world);
      world.spawn(Position.with({ x: 400 }), LightSource.with({ reach: 3 }), Torch);
    });
    expect(sim.text()).toBe('  369');
  });

  it('can be found among other systems, under any name', () => {
    const lighting = light({ name: 'torches' });
    expect([movement(), defineSystem('light', () => {}), lighting].filter(isLightSystem)).toEqual([lighting]);
  });
});
