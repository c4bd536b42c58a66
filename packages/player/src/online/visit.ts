import { batch, computed, effect, type ReadonlySignal, signal, untracked } from '@preact/signals';
import type { SimulationOptions } from '@tickloom/core';
import type { Room, RoomState, UpdateHooks } from '@tickloom/net';
import type { Players } from '@tickloom/renderer';
import { seatSettingOf } from '../choices/seat-setting.ts';
import { Emitter } from '../player/emitter.ts';
import type { Player } from '../player/player.ts';
import { type MatchHost, OnlineSession } from './online-session.ts';
import { RoomSettings } from './room-settings.ts';

/** What a new room starts from: the user's next game, with a seat for at least one friend. */
export function firstSetup({ view: { game }, nextGame, director }: Player): SimulationOptions {
  const settings = nextGame.values.value;
  const seats = game.players(settings) > 1 ? undefined : seatSettingOf(game, settings);
  return {
    content: director.run.origin.content,
    settings: { ...settings, ...(seats && { [seats.key]: seats.value }) },
  };
}

/** A player's stay in a room. It puts each of the room's matches on show, and ends when any other game begins. */
export class Visit implements MatchHost {
  readonly room: Room;
  readonly state: ReadonlySignal<RoomState>;
  readonly players: ReadonlySignal<Players>;
  readonly settings: RoomSettings;
  /** The user has left the room. */
  readonly left = new Emitter();
  readonly #player: Player;
  /** The user's own, which is theirs again afterwards. */
  readonly #origin: SimulationOptions;
  readonly #stops: (() => void)[];
  #session: OnlineSession | undefined;
  readonly #isMaker: boolean;
  #isUpdated = false;
  /** True while the room itself is putting a game on show. */
  #isFollowing = false;

  /** `isMaker` says that the room is a new one, of this user's. */
  constructor(player: Player, room: Room, isMaker = false) {
    const { view, director, games, choices, clock } = player;
    const state = signal(room.state);
    this.room = room;
    this.state = state;
    this.#player = player;
    this.#isMaker = isMaker;
    this.#origin = director.run.origin;
    this.players = computed(() => playersIn(state.value, room.match?.simulation.world.players, player));
    this.settings = new RoomSettings(view.game, room, state);
    this.#showLobby();
    choices.isOnline.value = true;

    this.#stops = [
      room.subscribe(() => {
        this.#isFollowing = true;
        // A rematch must not find the last match's desync, or the other way round.
        batch(() => {
          state.value = room.state;
          director.guard(() => this.#followMatch());
        });
        this.#isFollowing = false;
      }),
      games.began.on(() => this.#isFollowing || this.#end()),
      // Behind a match that has stopped short there is nothing to go back to.
      effect(() => {
        const isStopped = state.value.failure || state.value.desync;
        if (isStopped && director.isInPlay) untracked(() => director.pause());
      }),
      clock.onFrame(() => {
        if (!this.#isUpdated) room.update();
        this.#isUpdated = false;
      }),
    ];
  }

  get isOver(): boolean {
    return this.state.value.phase === 'ended';
  }

  /** A room that was never made has no code to come back to. */
  get codeToRetry(): string | undefined {
    return this.#isMaker && !this.room.state.me ? undefined : this.room.code;
  }

  update(hooks: UpdateHooks): void {
    this.#isUpdated = true;
    this.room.update(hooks);
  }

  /** Gives up the seat, and goes to the start screen. */
  leave(): void {
    this.#end();
    this.#player.games.quit(this.#origin);
  }

  /** Disconnects, and keeps the seat for a reload. */
  close(): void {
    for (const stop of this.#stops.splice(0)) stop();
    this.room.close();
  }

  #end(): void {
    for (const stop of this.#stops.splice(0)) stop();
    this.room.leave();
    this.#player.choices.isOnline.value = false;
    this.left.emit();
  }

  #followMatch(): void {
    const { match } = this.room;
    const { director, words } = this.#player;
    if (match === this.#session?.match) {
      const failure = match?.run.failure;
      if (!failure || director.screen.value.kind === 'crash') return;
      throw new Error(words.tickFailed(String(failure.tick), failure.system, failure.message));
    }
    this.#session = match && new OnlineSession(match, this, this.#player.sessionContext);
    if (this.#session) this.#player.games.adopt(this.#session, 'play');
    else this.#showLobby();
  }

  #showLobby(): void {
    const { director, games } = this.#player;
    const screen = director.screen.value;
    if (screen.kind !== 'start' || screen.pages.length > 0) games.quit(this.#origin);
  }
}

/** `seats` are those of the match on show. The next may have more or fewer. */
function playersIn({ members, me }: RoomState, seats = 0, { words }: Player): Players {
  const names = Array.from({ length: seats }, (_, player) => {
    const holder = members.find(({ seat }) => seat === player);
    return holder?.name || words.player(player + 1);
  });
  return { local: me?.seat === undefined || me.seat >= seats ? [] : [me.seat], names };
}
