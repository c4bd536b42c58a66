import { signal } from '@preact/signals';
import type { Game } from '@tickloom/core';
import type { ComponentType } from 'preact';
import { isForSeveral } from '../choices/seat-setting.ts';
import { Emitter } from '../player/emitter.ts';
import type { MenuScreen } from '../screens/screen.ts';
import type { Shell } from '../view/shell.ts';

/** The room that the user is in. Its `Menu` takes the place of the stock menus, and its `Overlay` lies over the picture. */
export interface ShownRoom {
  readonly code: string;
  readonly Menu: ComponentType<{ readonly screen: MenuScreen }>;
  readonly Overlay: ComponentType;
  hasFailed(): boolean;
  leave(): void;
}

/** All that a game knows of online play until someone asks for it. The rest is fetched then. */
export class OnlineGate {
  /** The address of the site's relay. Undefined if it has none, or the game is not played online. */
  readonly relay: string | undefined;
  /** The user wants the room with this code, or a new one. */
  readonly asked = new Emitter<{ readonly code?: string }>();
  readonly shown = signal<ShownRoom | undefined>(undefined);

  constructor(game: Game, { online }: Required<Shell>) {
    const relay = metaOf('tickloom-relay');
    this.relay = relay && online && isForSeveral(game) ? new URL(relay, location.href).href : undefined;
  }
}

/** What the site says of itself in a `<meta>` tag. */
export function metaOf(name: string): string | undefined {
  return document.querySelector<HTMLMetaElement>(`meta[name="${name}"]`)?.content;
}

/** The room that the page's address is an invitation to, as in `#/join/pacman?room=CODE`. */
export function invitedRoom(): string | undefined {
  const query = /^#\/join\/[^?]*\?(.*)/.exec(location.hash)?.[1];
  return new URLSearchParams(query).get('room') || undefined;
}
