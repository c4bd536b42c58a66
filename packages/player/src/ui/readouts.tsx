import type { JSX } from 'preact';
import type { Readout } from '../view/view.ts';
import { usePlayer } from './use-player.ts';

export function Readouts({ rows, kind }: { readonly rows: readonly Readout[]; readonly kind: string }): JSX.Element {
  const { words } = usePlayer();
  return (
    <ul class={`tl-readouts ${kind}`}>
      {rows.map(({ label, value, icon, meter, alert }, index) => (
        <li key={index} data-alert={alert || undefined}>
          {icon && <img src={icon} alt="" />}
          <span class="tl-label">{label}</span>{' '}
          {value !== undefined && <b>{typeof value === 'number' ? words.number(value) : value}</b>}
          {meter !== undefined && <Meter label={label} share={Math.round(meter * 100) / 100} />}
        </li>
      ))}
    </ul>
  );
}

/** Browsers disagree on how a meter's own bar is styled, so the fill is its background. */
function Meter({ label, share }: { readonly label: string; readonly share: number }): JSX.Element {
  return <meter value={share} aria-label={label} style={{ '--share': share }} />;
}
