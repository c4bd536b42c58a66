import type { ComponentChildren, JSX } from 'preact';
import { useCallback, useErrorBoundary, useState } from 'preact/hooks';
import type { Surroundings } from '../host/commands.ts';
import type { Host } from '../host/host.ts';
import { Crash } from './crash.tsx';
import { Hud } from './hud.tsx';
import { InspectorLoader } from './inspector-loader.tsx';
import { Menu } from './menu.tsx';
import { NoticeBar } from './notice-bar.tsx';
import { Overlays } from './overlays.tsx';
import { PageDialog } from './pages/page-dialog.tsx';
import { Panel } from './panel.tsx';
import { StartScreen } from './start-screen.tsx';
import { Timeline } from './timeline.tsx';
import { TouchPad } from './touch-pad.tsx';
import { useLive } from './use-live.ts';

/** What most parts of the interface get. */
export interface PlayerProps {
  readonly host: Host;
  readonly surroundings: Surroundings;
}

export function Player(props: PlayerProps & { readonly surface: HTMLElement }): JSX.Element {
  const { host, surface } = props;
  const { screen, view, choices } = host;
  const [wasTouched, setWasTouched] = useState(() => matchMedia('(pointer: coarse)').matches);
  const { touchControls } = choices.preferences;
  const showsPad = touchControls === 'auto' ? wasTouched : touchControls === 'shown';
  const showsGame = screen === 'play' || screen === 'timeline';
  const adopt = useCallback((stage: HTMLElement | null) => void stage?.prepend(surface), [surface]);

  return (
    <div class="tl-frame" onPointerDownCapture={({ pointerType }) => pointerType === 'touch' && setWasTouched(true)}>
      <div class="tl-game" inert={!showsGame}>
        <h1 class="tl-unseen">{view.title}</h1>
        <Guard host={host}>
          <Hud host={host} />
        </Guard>
        <div
          class="tl-stage"
          role="application"
          // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes the keys while it has the focus.
          tabIndex={0}
          aria-label={`${view.title}. Press M for the menu.`}
          ref={adopt}
        >
          <Guard host={host}>{showsGame && <Overlays host={host} />}</Guard>
        </div>
        <Guard host={host}>
          {host.isInspecting ? <InspectorLoader host={host} /> : view.panel && <Panel host={host} isBeside />}
        </Guard>
        {screen === 'timeline' ? <Timeline host={host} /> : showsPad && <TouchPad host={host} />}
      </div>
      <Guard host={host}>
        {host.page && <PageDialog {...props} page={host.page} />}
        {!host.page && screen === 'start' && <StartScreen {...props} hasTouch={showsPad} />}
        {!host.page && screen === 'menu' && <Menu {...props} />}
      </Guard>
      {screen === 'crash' && <Crash {...props} />}
      <NoticeBar host={host} />
      <EventLog host={host} />
    </div>
  );
}

function EventLog({ host }: { readonly host: Host }): JSX.Element {
  const lines = useLive(host, () => host.narrator.lines);
  return (
    <div class="tl-unseen" role="log" aria-label="Game events">
      {lines.map(({ id, text }) => (
        <p key={id}>{text}</p>
      ))}
    </div>
  );
}

/** Wraps parts that call a view's own code, so that an error there leads to the crash screen and not to a blank page. */
function Guard({ host, children }: { readonly host: Host; readonly children: ComponentChildren }): ComponentChildren {
  const [error, reset] = useErrorBoundary((thrown) => host.fail(thrown));
  if (error && host.screen !== 'crash') reset();
  return error || host.screen === 'crash' ? null : children;
}
