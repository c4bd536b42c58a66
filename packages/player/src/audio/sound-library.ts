import type { Sound } from '../view/feedback.ts';
import { synthesize } from './synthesize.ts';

/** A view that makes its tones up as it goes must not fill the memory. */
const KEPT_SOUNDS = 128;

/** A sound or a piece of music that cannot be played. */
export interface SoundProblem {
  readonly kind: 'load' | 'synthesize';
  /** A file's address, or the start of what was to be synthesized. */
  readonly name: string;
}

/** Loads or synthesizes each sound once. Playing a buffer takes one audio node, where live tones take several each. */
export class SoundLibrary {
  readonly #context: BaseAudioContext;
  readonly #onError: (problem: SoundProblem) => void;
  /** The least recently used comes first. */
  readonly #buffers = new Map<string, Promise<AudioBuffer | undefined>>();

  constructor(context: BaseAudioContext, onError: (problem: SoundProblem) => void) {
    this.#context = context;
    this.#onError = onError;
  }

  /** Resolves to nothing if the sound cannot be had, which is reported once. */
  bufferOf(sound: Sound): Promise<AudioBuffer | undefined> {
    const key = 'url' in sound ? sound.url : JSON.stringify(sound);
    const buffer = this.#buffers.get(key) ?? this.#make(sound, key);
    this.#buffers.delete(key);
    this.#buffers.set(key, buffer);
    if (this.#buffers.size > KEPT_SOUNDS) {
      const [oldest] = this.#buffers.keys();
      this.#buffers.delete(oldest);
    }
    return buffer;
  }

  async #make(sound: Sound, name: string): Promise<AudioBuffer | undefined> {
    try {
      if (!('url' in sound)) return await synthesize(sound, this.#context.sampleRate);
      return await this.#context.decodeAudioData(await (await fetch(sound.url)).arrayBuffer());
    } catch {
      this.#onError({ kind: 'url' in sound ? 'load' : 'synthesize', name: name.slice(0, 80) });
      return undefined;
    }
  }
}
