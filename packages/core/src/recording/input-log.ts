import type { Game } from '../game/game.ts';
import { IDLE, type PlayerInput, TickInput } from '../game/input.ts';
import type { Channels } from './recording.ts';
import { lastAtMost } from './sorted.ts';

/** One channel's value from each of some offsets on. Before the first, it is 0. */
interface Track {
  readonly offsets: number[];
  readonly values: number[];
}

/** The input of one segment. It grows with the changes of input, not with the ticks. */
export class InputLog {
  readonly #game: Game;
  readonly #axes: readonly string[];
  readonly #players: Map<string, Track>[];
  #ticks: number;

  constructor(game: Game, players: readonly Channels[], ticks: number) {
    this.#game = game;
    this.#axes = Object.keys(game.input.axes ?? {});
    this.#players = players.map(
      (channels) => new Map(Object.entries(channels).map(([name, runs]) => [name, decode(runs)])),
    );
    this.#ticks = ticks;
  }

  get ticks(): number {
    return this.#ticks;
  }

  append(inputs: readonly PlayerInput[]): void {
    while (this.#players.length < inputs.length) this.#players.push(new Map());
    this.#players.forEach((tracks, player) => {
      const input = player < inputs.length ? new TickInput(inputs[player]) : IDLE;
      for (const action of this.#game.actions) this.#write(tracks, action, Number(input.has(action)));
      for (const axis of this.#axes) this.#write(tracks, axis, input.axis(axis));
    });
    this.#ticks++;
  }

  /** Every player's input, `offset` ticks into the segment. */
  at(offset: number): PlayerInput[] {
    return this.#players.map((tracks) => {
      const actions: string[] = [];
      const axes: Record<string, number> = {};
      for (const [name, { offsets, values }] of tracks) {
        const index = lastAtMost(offsets, offset);
        if (index < 0 || values[index] === 0) continue;
        if (this.#axes.includes(name)) axes[name] = values[index];
        else actions.push(name);
      }
      return { actions, axes };
    });
  }

  /** The first `ticks` ticks, as a file holds them. */
  encode(ticks: number = this.#ticks): Channels[] {
    return this.#players.map((tracks) => {
      const used = [...tracks].filter(([, { offsets }]) => offsets[0] < ticks);
      return Object.fromEntries(used.map(([name, track]) => [name, encode(track, ticks)]));
    });
  }

  #write(tracks: Map<string, Track>, name: string, value: number): void {
    const track = tracks.get(name);
    if (value === (track?.values.at(-1) ?? 0)) return;
    if (!track) tracks.set(name, { offsets: [this.#ticks], values: [value] });
    else {
      track.offsets.push(this.#ticks);
      track.values.push(value);
    }
  }
}

function decode(runs: readonly number[]): Track {
  const track: Track = { offsets: [], values: [] };
  for (let at = 0, offset = 0; at < runs.length; offset += runs[at + 1], at += 2) {
    if (at === 0 && runs[at] === 0) continue;
    track.offsets.push(offset);
    track.values.push(runs[at]);
  }
  return track;
}

function encode({ offsets, values }: Track, ticks: number): number[] {
  const runs = offsets[0] > 0 ? [0, offsets[0]] : [];
  for (let at = 0; offsets[at] < ticks; at++)
    runs.push(values[at], Math.min(offsets[at + 1] ?? ticks, ticks) - offsets[at]);
  return runs;
}
