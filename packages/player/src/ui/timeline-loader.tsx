import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Replay } from '../session/session.ts';
import { behindMenus } from './behind-menus-loader.ts';
import { focusFirst } from './dialog.tsx';
import { NotLoaded, useLoaded } from './use-loaded.tsx';
import { usePlayer } from './use-player.ts';

export function TimelineLoader({ replay }: { readonly replay: Replay }): JSX.Element {
  const loaded = useLoaded(behindMenus);
  return loaded ? <loaded.Timeline replay={replay} /> : <StandIn />;
}

/** It is a dialog with the focus, as the timeline is, so that keys and gamepads can leave it. */
function StandIn(): JSX.Element {
  const { words, director } = usePlayer();
  const bar = useRef<HTMLElement>(null);
  useLayoutEffect(() => focusFirst(bar.current), []);
  return (
    <section class="tl-timeline" role="dialog" aria-label={words.timeline} ref={bar}>
      <div class="tl-buttons">
        <NotLoaded module={behindMenus} />
        <button type="button" onClick={() => director.back()}>
          {words.back}
        </button>
      </div>
    </section>
  );
}
