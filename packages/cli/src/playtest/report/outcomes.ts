import type { Game } from '@tickloom/core';
import { counted } from '../progress.ts';
import { countEndings, type Outcome } from '../results.ts';
import { type Html, html } from './html.ts';
import { type Estimate, medianOf, shareOf } from './intervals.ts';
import { byVariant, type Report } from './report.ts';

const LISTED_SEEDS = 200;
const LISTED_REASONS = 5;

/** A table of the win rate and length of each variant. */
export function renderOutcomes(report: Report): Html {
  const { game, plan } = report;
  const rows = byVariant(report).map((outcomes, variant) => {
    const { won, lost, over, unfinished, faulted, refused } = countEndings(outcomes);
    const rate = outcomes.length > refused ? shareOf(won, outcomes.length - refused) : undefined;
    const others = Object.entries({ lost, over, unfinished, faulted, refused }).filter(([, count]) => count > 0);
    const lengthOf = (...endings: Outcome['ending'][]): Html => {
      const lengths = outcomes.filter(({ ending }) => endings.includes(ending)).map(({ length }) => length);
      return estimate(lengths.length > 0 ? medianOf(lengths) : undefined, (ticks) => duration(game, ticks));
    };
    return html`<tr>
      <th scope="row">${plan.variants[variant].label || 'As chosen'}</th>
      <td>${won} won<small>${others.map(([ending, count]) => `${count} ${ending}`).join(', ')}</small></td>
      <td>${estimate(rate, (share) => `${Math.round(share * 100)}%`)}</td>
      <td>${rate && bar(rate)}</td><td>${lengthOf('won')}</td><td>${lengthOf('lost', 'over')}</td>
    </tr>`;
  });
  const explored =
    plan.input === 'explore' &&
    'A seed counts as won if any way to win it was found, and its length is that of the quickest. ';
  return html`<h2>Win rate and length</h2>
    <p class="note">${explored}Lengths are medians. Under each figure is its 95% confidence interval.</p>
    <div class="wide" tabindex="0"><table>
      <thead><tr><th>Settings</th><th>Runs</th><th colspan="2">Win rate</th><th>Length of a win</th>
        <th>Of other endings</th></tr></thead>
      <tbody>${rows}</tbody>
    </table></div>`;
}

/** The seeds that no variant won, and what the game said about its losses and refusals. */
export function renderNeverWon({ results: { outcomes }, plan }: Report): Html {
  const won = new Set(outcomes.filter(({ ending }) => ending === 'won').map(({ seed }) => seed));
  const seeds = [...new Set(outcomes.map(({ seed }) => seed))].filter((seed) => !won.has(seed));
  const more = seeds.length > LISTED_SEEDS ? `, and ${(seeds.length - LISTED_SEEDS).toLocaleString('en')} more` : '';
  const under = plan.variants.length > 1 ? ' under any of the settings' : '';
  const list =
    seeds.length > 0
      ? `${counted(seeds.length, 'seed')} had no win${under}: ${seeds.slice(0, LISTED_SEEDS).join(', ')}${more}.`
      : 'Every seed was won.';
  return html`<h2>Seeds that were never won</h2><p>${list}</p>
    ${reasons('Why games were lost', outcomes, 'lost')}${reasons('Why setup refused', outcomes, 'refused')}`;
}

function reasons(heading: string, outcomes: readonly Outcome[], ending: Outcome['ending']): Html {
  const tally = new Map<string, { example: string; count: number }>();
  for (const { reason } of outcomes.filter((outcome) => outcome.ending === ending)) {
    const pattern = reason.replace(/\d+/g, '');
    const { example = reason, count = 0 } = tally.get(pattern) ?? {};
    tally.set(pattern, { example, count: count + 1 });
  }
  const commonest = [...tally.values()].sort((a, b) => b.count - a.count).slice(0, LISTED_REASONS);
  const items = commonest.map(({ example, count }) => html`<li>${counted(count, 'run')}, such as: ${example}</li>`);
  return items.length > 0 ? html`<h3>${heading}</h3><ul>${items}</ul>` : html``;
}

function estimate(known: Estimate | undefined, format: (value: number) => string): Html {
  if (!known) return html`–`;
  return html`${format(known.value)}<small>${known.interval?.map(format).join(' to ') ?? 'too few to say'}</small>`;
}

function bar({ value, interval: [low, high] = [value, value] }: Estimate): Html {
  const at = (share: number): string => (share * 100).toFixed(1);
  return html`<svg class="bar" viewBox="-3 0 106 12" aria-hidden="true" stroke-linecap="round">
    <path d="M0 6H100" stroke="#333949" stroke-width="2"/>
    <path d="M${at(low)} 6H${at(high)}" stroke="#3c8f63" stroke-width="4"/>
    <circle cx="${at(value)}" cy="6" r="3" fill="#b6f5cf"/>
  </svg>`;
}

function duration({ clock }: Game, ticks: number): string {
  if (clock === 'turns') return counted(Math.round(ticks), 'turn');
  const seconds = Math.round(ticks / clock);
  return seconds < 60 ? `${(ticks / clock).toFixed(1)} s` : `${Math.floor(seconds / 60)} min ${seconds % 60} s`;
}
