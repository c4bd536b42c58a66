import { WAY_NAMES } from '@tickloom/grid';
import type { JSX, TargetedPointerEvent } from 'preact';
import { useState } from 'preact/hooks';
import type { Host } from '../host/host.ts';
import { workPad } from '../host/pads.ts';
import { labelOf } from '../input/bindings.ts';
import { padControls, waysOfLean } from '../input/pad.ts';
import type { Control, PadButton } from '../view/controls.ts';
import { Icon } from './icon.tsx';

const isWay = ({ pad }: Control): boolean => WAY_NAMES.some((way) => way === pad);
const isShoulder = ({ pad }: Control): boolean => pad === 'l' || pad === 'r';

/** Controls for thumbs: the ways on the left, and the other actions or the second player's ways on the right. */
export function TouchPad({ host }: { readonly host: Host }): JSX.Element | null {
  const players = host.view.game.players(host.run.simulation.settings);
  const seats = Array.from({ length: players }, (_, player) => padControls(host.choices.controls, player));
  if (seats.flat().length === 0) return null;
  const ways = (controls: readonly Control[] = []): JSX.Element | false =>
    controls.some(isWay) && <WayPad host={host} controls={controls.filter(isWay)} />;
  const button = (control: Control): JSX.Element => <ActionButton key={control.action} host={host} control={control} />;
  const buttons = (controls: readonly Control[] = []): JSX.Element => (
    <>
      {controls.some(isShoulder) && <div class="tl-shoulders">{controls.filter(isShoulder).map(button)}</div>}
      {controls.filter((control) => !isWay(control) && !isShoulder(control)).map(button)}
    </>
  );

  return (
    <>
      <div class="tl-pad tl-pad-left">
        {ways(seats[0])}
        {players > 1 && buttons(seats[0])}
      </div>
      <div class="tl-pad tl-pad-right">
        {ways(seats[1])}
        {buttons(seats[players > 1 ? 1 : 0])}
      </div>
    </>
  );
}

const sourceOf = ({ player = 0, action }: Control): string => `touch/${player}/${action}`;

/** A screen reader clicks without a pointer, which stands for a tap. */
function tapWithoutPointer(host: Host, control: Control, { detail }: MouseEvent): void {
  if (detail === 0) for (const isDown of [true, false]) workPad(host, sourceOf(control), [control], isDown);
}

/** One surface, so that a thumb can slide from way to way. */
function WayPad({ host, controls }: { readonly host: Host; readonly controls: readonly Control[] }): JSX.Element {
  const [held] = useState(() => new Set<PadButton>());

  function hold(ways: readonly PadButton[]): void {
    for (const control of controls) {
      const { pad = 'up' } = control;
      if (held.has(pad) === ways.includes(pad)) continue;
      if (!held.delete(pad)) held.add(pad);
      workPad(host, sourceOf(control), [control], held.has(pad));
    }
    host.changed();
  }
  function lean(event: TargetedPointerEvent<HTMLElement>): void {
    const { currentTarget: pad, clientX, clientY, pointerId, type } = event;
    event.preventDefault();
    if (type === 'pointerdown') pad.setPointerCapture(pointerId);
    else if (!pad.hasPointerCapture(pointerId)) return;
    const { left, top, width, height } = pad.getBoundingClientRect();
    hold(waysOfLean({ x: ((clientX - left) / width) * 2 - 1, y: ((clientY - top) / height) * 2 - 1 }, controls));
  }
  const release = (): void => hold([]);

  return (
    <div class="tl-ways" onPointerDown={lean} onPointerMove={lean} onPointerUp={release} onPointerCancel={release}>
      {WAY_NAMES.flatMap((way) =>
        controls
          .filter(({ pad }) => pad === way)
          .map((control) => (
            <button
              key={way}
              type="button"
              tabIndex={-1}
              data-way={way}
              data-held={held.has(way) || undefined}
              aria-label={host.input.players > 1 ? labelOf(host.choices.controls, control) : control.label}
              onClick={(event) => tapWithoutPointer(host, control, event)}
            >
              <Icon name={way} />
            </button>
          )),
      )}
    </div>
  );
}

function ActionButton({ host, control }: { readonly host: Host; readonly control: Control }): JSX.Element {
  const release = (): void => workPad(host, sourceOf(control), [control], false);
  return (
    <button
      type="button"
      class="tl-action"
      tabIndex={-1}
      onPointerDown={(event) => {
        // Keeps the focus on the game.
        event.preventDefault();
        workPad(host, sourceOf(control), [control], true);
      }}
      onPointerUp={release}
      onPointerLeave={release}
      onPointerCancel={release}
      onContextMenu={(event) => event.preventDefault()}
      onClick={(event) => tapWithoutPointer(host, control, event)}
    >
      {control.label}
    </button>
  );
}
