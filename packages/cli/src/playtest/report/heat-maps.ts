import type { HeatMap } from '../heat.ts';
import { counted } from '../progress.ts';
import { type Html, html } from './html.ts';
import type { Report } from './report.ts';

/** Each gets lighter all the way, so that it reads without colour too. */
const VISIT_COLOURS = ['#1c3566', '#1f559c', '#2380c4', '#3fb0d8', '#8fdde6', '#effcf4'];
const LOSS_COLOURS = ['#7c2234', '#b02c3a', '#e04a36', '#f7853c', '#fcc063', '#fff3c4'];
const WALL_COLOUR = '#4a4f5e';
/** A game that makes maps of many sizes shows only the most played. */
const MAPS_A_VARIANT = 3;

/** Where players went and where they lost, for each variant and size of map. */
export function renderHeatMaps({ plan, results }: Report): Html {
  const sections = plan.variants.flatMap(({ label }, variant) => {
    const maps = [...(results.heat.get(variant)?.values() ?? [])].filter(({ visits }) => visits.some(Boolean));
    maps.sort((a, b) => b.runs - a.runs || a.width - b.width || a.height - b.height);
    const hero = results.heroes.get(variant);
    const who = hero ? `each ${hero}` : 'everything';
    return maps.slice(0, MAPS_A_VARIANT).map(
      (map) => html`<h3>${label && `${label}: `}${map.width} × ${map.height} tiles, ${counted(map.runs, 'run')}</h3>
        <div class="maps">
          ${figure(map, map.visits, VISIT_COLOURS, `Where ${who} went`)}
          ${figure(map, map.losses, LOSS_COLOURS, `Where ${who} was when a game ended with no win`)}
        </div>`,
    );
  });
  if (sections.length === 0) return html``;
  return html`<h2>Heat maps</h2>
    <p class="note">Grey tiles were blocked in most runs. Levels of one size are drawn on top of each other.</p>
    ${sections}`;
}

function figure(map: HeatMap, counts: Float64Array, colours: readonly string[], caption: string): Html {
  const most = Math.max(...counts);
  // On a logarithmic scale, or the starting tile would outshine all others.
  const shadeOf = (count: number): number => Math.ceil((Math.log1p(count) / Math.log1p(most)) * colours.length) - 1;
  const walls = squares(map, WALL_COLOUR, (square) => map.walls[square] > map.runs / 2);
  const shades = colours.map((colour, shade) => squares(map, colour, (square) => shadeOf(counts[square]) === shade));
  const swatches = colours.map((colour, at) => html`<rect x="${at}" width="1" height="1" fill="${colour}"/>`);
  const scale = html`<svg class="scale" viewBox="0 0 ${colours.length} 1" aria-hidden="true">${swatches}</svg>`;
  return html`<figure>
    <svg viewBox="0 0 ${map.columns} ${counts.length / map.columns}" shape-rendering="crispEdges" role="img"
      aria-label="${caption}">${walls}${shades}</svg>
    <figcaption>${caption}<small>${most > 0 ? html`Seldom ${scale} often` : 'That never happened.'}</small></figcaption>
  </figure>`;
}

function squares({ columns, walls }: HeatMap, colour: string, isDrawn: (square: number) => boolean): Html {
  let path = '';
  for (let square = 0; square < walls.length; square++) {
    if (isDrawn(square)) path += `M${square % columns} ${Math.floor(square / columns)}h1v1h-1z`;
  }
  return html`<path fill="${colour}" d="${path}"/>`;
}
