import type { ComponentChildren, JSX } from 'preact';
import type { Host } from '../../host/host.ts';

interface FooterProps {
  readonly host: Host;
  readonly children?: ComponentChildren;
  onBack?(): void;
}

/** A page's last row of buttons, which ends in Back. */
export function Footer({ host, children, onBack = () => host.back() }: FooterProps): JSX.Element {
  return (
    <div class="tl-buttons tl-footer">
      {children}
      <button type="button" data-first onClick={onBack}>
        Back
      </button>
    </div>
  );
}
