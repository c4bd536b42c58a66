import { type Light, type LightCaster, LightMap } from '../index.ts';
import { draw } from '../maps.fixture.ts';

export function shine(caster: LightCaster, ...lights: Light[]): LightMap {
  return lights.reduce((map, light) => map.add(light), new LightMap(caster));
}

/** Each tile's level in ninths, and a space where it is quite dark. */
export function picture(caster: LightCaster, ...lights: Light[]): string[] {
  const map = shine(caster, ...lights);
  return draw(caster.grid, (x, y) => (map.at(x, y) === 0 ? ' ' : String(Math.round(map.at(x, y) * 9))));
}
