import { geometricMean } from './statistics.ts';
import { OURS, type Row, type Target } from './suite.ts';

interface Scope {
  readonly metric: string;
  /** The cases that count. By default all do. */
  readonly cases?: readonly string[];
}

interface SpeedupOptions extends Scope {
  /** How many times our figure the best peer's must be. Under 1 lets us be that much slower. */
  readonly atLeast: number;
  /** Default 'every case'. */
  readonly on?: 'every case' | 'the geometric mean';
  /** The peers that count. By default all do. */
  readonly peers?: readonly string[];
}

/** A target relative to the best peer in each case. */
export function speedup({ atLeast, on = 'every case', peers, ...scope }: SpeedupOptions): Target {
  return (rows) => {
    const ratios = select(rows, scope).map((row) =>
      Math.min(...(peers ?? Object.keys(row.ratios)).map((peer) => row.ratios[peer])),
    );
    if (ratios.length === 0) return undefined;
    const measured = on === 'every case' ? Math.min(...ratios) : geometricMean(ratios);
    const rival = peers?.join(' and ') ?? 'the best peer';
    const target = `${describe(scope)}: at least ${Number(atLeast.toPrecision(3))}x as good as ${rival} on ${on}`;
    return { target, measured, met: measured >= atLeast };
  };
}

/** A bound on our own figure, in every case. */
export function limit(options: Scope & ({ readonly atMost: number } | { readonly atLeast: number })): Target {
  return (rows) => {
    const selected = select(rows, options);
    if (selected.length === 0) return undefined;
    const figures = selected.map((row) => row.medians[OURS]);
    const { unit } = selected[0];
    if ('atMost' in options) {
      const measured = Math.max(...figures);
      const target = `${describe(options)}: at most ${options.atMost} ${unit}`;
      return { target, measured, met: measured <= options.atMost };
    }
    const measured = Math.min(...figures);
    const target = `${describe(options)}: at least ${options.atLeast} ${unit}`;
    return { target, measured, met: measured >= options.atLeast };
  };
}

function select(rows: readonly Row[], { metric, cases }: Scope): Row[] {
  return rows.filter((row) => row.metric === metric && (cases?.includes(row.case) ?? true));
}

function describe({ metric, cases }: Scope): string {
  return cases ? `${metric} (${cases.join(', ')})` : metric;
}
