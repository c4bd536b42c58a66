import type { JSX } from 'preact';
import type { MenuScreen } from '../screens/screen.ts';
import { idOf, itemsOf, type MenuItem } from './menu-items.ts';
import { usePlayer } from './use-player.ts';
import { useUniqueId } from './use-unique-id.ts';

interface MenuButtonsProps {
  readonly items: readonly MenuItem[];
  readonly screen: MenuScreen;
  /** The id of the obvious next step. */
  readonly first?: string;
}

export function MenuButtons({ items, screen: { closedPage }, first }: MenuButtonsProps): JSX.Element {
  const { notices } = usePlayer();
  return (
    <>
      {items.map(({ id, label, isChosen, choose }) => (
        <button
          key={id}
          type="button"
          aria-current={isChosen || undefined}
          data-first={id === first || undefined}
          data-returned={(closedPage && id === idOf(closedPage)) || undefined}
          onClick={() => notices.attempt(choose)}
        >
          {label}
        </button>
      ))}
    </>
  );
}

/** A game's presets under their heading. Each starts a new game. */
export function Modes({ screen }: { readonly screen: MenuScreen }): JSX.Element {
  const player = usePlayer();
  const id = useUniqueId();
  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset's legend cannot be laid out in a row with its buttons.
    <div class="tl-buttons tl-modes" role="group" aria-labelledby={id}>
      <h2 id={id}>{player.words.modes}</h2>
      <MenuButtons items={itemsOf(player, 'modes')} screen={screen} />
    </div>
  );
}

/** One quiet line, where the browser allows no storage at all. */
export function StorageNote(): JSX.Element | null {
  const { library, words } = usePlayer();
  return library.isDenied.value ? <p class="tl-fine">{words.storageDenied}</p> : null;
}
