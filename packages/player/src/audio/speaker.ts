import type { Sound } from '../view/feedback.ts';
import type { Placement } from './placement.ts';
import { SoundLibrary, type SoundProblem } from './sound-library.ts';

/** More sounds at once than this are mud, and further ones are dropped. */
const MOST_CHANNELS = 24;
/** A sound that takes longer than this to load would be out of place. */
const LATEST_SECONDS = 0.3;

interface Output {
  readonly context: AudioContext;
  readonly master: GainNode;
  readonly library: SoundLibrary;
}

/** Places one sound at a time. Audio nodes are slow to make, so channels are used again. */
interface Channel {
  readonly volume: GainNode;
  readonly panner: StereoPannerNode;
}

/** Plays sounds. Until a gesture has started audio, and during an interruption, they are dropped rather than queued. */
export class Speaker {
  readonly #onError: (problem: SoundProblem) => void;
  readonly #idleChannels: Channel[] = [];
  #busyChannels = 0;
  #wanted: readonly Sound[] = [];
  #output: Output | undefined;
  #volume = 1;

  constructor(onError: (problem: SoundProblem) => void) {
    this.#onError = onError;
  }

  /** From 0 to 1, as people hear it. */
  setVolume(volume: number): void {
    this.#volume = volume;
    if (this.#output) this.#output.master.gain.value = volume * volume;
  }

  /** Names sounds to load as soon as audio starts, so that they are in time for their first play. */
  preload(sounds: readonly Sound[]): void {
    this.#wanted = sounds;
  }

  /** Call on every key and tap: browsers start or resume audio only then. */
  wake(): void {
    if (!this.#output) {
      const context = new AudioContext();
      const master = new GainNode(context);
      master.connect(new DynamicsCompressorNode(context)).connect(context.destination);
      this.#output = { context, master, library: new SoundLibrary(context, this.#onError) };
      this.setVolume(this.#volume);
      for (const sound of this.#wanted) void this.#output.library.bufferOf(sound);
    }
    // A refusal only means that the next gesture has to try again.
    if (this.#output.context.state !== 'running') this.#output.context.resume().catch(() => {});
  }

  async play(sound: Sound, { gain, pan }: Placement, pitch = 1): Promise<void> {
    if (this.#output?.context.state !== 'running' || this.#volume === 0) return;
    const { context, master, library } = this.#output;
    const asked = context.currentTime;
    const buffer = await library.bufferOf(sound);
    const isTimely = context.state === 'running' && context.currentTime - asked <= LATEST_SECONDS;
    if (!buffer || !isTimely || this.#busyChannels === MOST_CHANNELS) return;

    const channel = this.#idleChannels.pop() ?? createChannel(master);
    channel.volume.gain.value = gain * ('url' in sound ? (sound.volume ?? 1) : 1);
    channel.panner.pan.value = pan;
    const source = new AudioBufferSourceNode(context, { buffer, playbackRate: pitch });
    source.connect(channel.volume);
    source.onended = (): void => {
      this.#busyChannels--;
      this.#idleChannels.push(channel);
    };
    source.start();
    this.#busyChannels++;
  }

  destroy(): void {
    void this.#output?.context.close();
  }
}

function createChannel(master: AudioNode): Channel {
  const volume = new GainNode(master.context);
  const panner = new StereoPannerNode(master.context);
  volume.connect(panner).connect(master);
  return { volume, panner };
}
