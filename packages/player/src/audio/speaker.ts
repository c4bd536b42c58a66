import type { Sound } from '../view/feedback.ts';
import type { Placement } from './placement.ts';
import { createNoise, playTone } from './synthesize.ts';

/** More voices than this are mud, and further sounds are dropped. */
const MOST_VOICES = 48;
/** A file that takes longer than this to load would sound out of place. */
const LATEST_SECONDS = 0.3;

interface Output {
  readonly context: AudioContext;
  readonly master: GainNode;
  readonly noise: AudioBuffer;
}

/** Plays sounds. Until a gesture has started audio, and during an interruption, they are dropped rather than queued. */
export class Speaker {
  readonly #files = new Map<string, Promise<AudioBuffer | undefined>>();
  readonly #onError: (message: string) => void;
  #wanted: readonly Sound[] = [];
  #output: Output | undefined;
  #volume = 1;
  #voices = 0;

  constructor(onError: (message: string) => void) {
    this.#onError = onError;
  }

  /** From 0 to 1, as people hear it. */
  setVolume(volume: number): void {
    this.#volume = volume;
    if (this.#output) this.#output.master.gain.value = volume * volume;
  }

  /** Names files to load as soon as audio starts, so that they are in time for their first play. */
  preload(sounds: readonly Sound[]): void {
    this.#wanted = sounds;
  }

  /** Call on every key and tap: browsers start or resume audio only then. */
  wake(): void {
    if (!this.#output) {
      const context = new AudioContext();
      const master = new GainNode(context);
      master.connect(new DynamicsCompressorNode(context)).connect(context.destination);
      this.#output = { context, master, noise: createNoise(context) };
      this.setVolume(this.#volume);
      for (const sound of this.#wanted) if ('url' in sound) void this.#file(sound.url, context);
    }
    // A refusal only means that the next gesture has to try again.
    if (this.#output.context.state !== 'running') this.#output.context.resume().catch(() => {});
  }

  play(sound: Sound, { gain, pan }: Placement, pitch = 1): void {
    if (this.#output?.context.state !== 'running' || this.#volume === 0 || this.#voices >= MOST_VOICES) return;
    const { context, master, noise } = this.#output;
    const output = new GainNode(context, { gain: gain * ('url' in sound ? (sound.volume ?? 1) : 1) });
    output.connect(new StereoPannerNode(context, { pan })).connect(master);
    if ('url' in sound) void this.#playFile(sound.url, output, pitch);
    else for (const tone of sound) this.#count(playTone(tone, { output, noise, pitch }));
  }

  destroy(): void {
    void this.#output?.context.close();
  }

  async #playFile(url: string, output: AudioNode, playbackRate: number): Promise<void> {
    const { context } = output;
    const asked = context.currentTime;
    const buffer = await this.#file(url, context);
    if (!buffer || context.state !== 'running' || context.currentTime - asked > LATEST_SECONDS) return;
    const source = new AudioBufferSourceNode(context, { buffer, playbackRate });
    source.connect(output);
    source.start();
    this.#count(source);
  }

  #file(url: string, context: BaseAudioContext): Promise<AudioBuffer | undefined> {
    const file = this.#files.get(url) ?? this.#load(url, context);
    this.#files.set(url, file);
    return file;
  }

  async #load(url: string, context: BaseAudioContext): Promise<AudioBuffer | undefined> {
    try {
      return await context.decodeAudioData(await (await fetch(url)).arrayBuffer());
    } catch {
      this.#onError(`The sound ${url.slice(0, 80)} could not be loaded.`);
      return undefined;
    }
  }

  #count(source: AudioScheduledSourceNode): void {
    this.#voices++;
    source.onended = () => this.#voices--;
  }
}
