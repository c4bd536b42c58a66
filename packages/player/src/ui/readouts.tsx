import type { JSX } from 'preact';
import type { Readout } from '../view/view.ts';

export function Readouts({ rows, kind }: { readonly rows: readonly Readout[]; readonly kind: string }): JSX.Element {
  return (
    <ul class={`tl-readouts ${kind}`}>
      {rows.map(({ label, value, icon, meter, alert }, index) => (
        <li key={index} data-alert={alert || undefined}>
          {icon && <img src={icon} alt="" />}
          <span class="tl-label">{label}</span>{' '}
          {value !== undefined && <b>{typeof value === 'number' ? formatNumber(value) : value}</b>}
          {meter !== undefined && <meter value={Math.round(meter * 100) / 100} aria-label={label} />}
        </li>
      ))}
    </ul>
  );
}

export function formatNumber(value: number): string {
  return String(Math.round(value * 100) / 100);
}
