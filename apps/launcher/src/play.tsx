import type { Manifest, MountOptions } from '@tickloom/player';
import type { JSX } from 'preact';
import type { Launch } from './launch.ts';
import { Message } from './message.tsx';
import { GALLERY } from './route.ts';
import { useMounted } from './use-mounted.ts';

interface PlayProps {
  readonly game: Manifest;
  readonly open: MountOptions['open'];
  readonly launch: Launch;
}

export function Play({ game, open, launch }: PlayProps): JSX.Element {
  const { ref, state } = useMounted(game, ({ mountGame }, element, view) =>
    mountGame(element, view, {
      open,
      onExit: () => location.assign(GALLERY),
      onOtherGame: (recording) => launch(recording.game, recording),
    }),
  );
  if (state instanceof Error) {
    return (
      <Message
        title={`${game.title} could not be loaded`}
        text={`Check your connection. ${state.message}`}
        offersRetry
      />
    );
  }
  return (
    <>
      {state === 'loading' && <p class="message" role="status">{`Loading ${game.title}…`}</p>}
      <div class="play" ref={ref} />
    </>
  );
}
