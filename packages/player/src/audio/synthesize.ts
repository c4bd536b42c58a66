import type { Tone } from '../view/feedback.ts';

/** An exponential ramp cannot reach 0. */
const SILENCE = 0.0001;
/** Long enough that a tone does not end in a click. */
const RELEASE_SECONDS = 0.02;

/** Renders tones that play together, off the main thread. */
export function synthesize(tones: readonly Tone[], sampleRate: number): Promise<AudioBuffer> {
  const lasts = Math.max(0, ...tones.map(({ delay = 0, seconds }) => delay + seconds)) + RELEASE_SECONDS;
  const context = new OfflineAudioContext({ sampleRate, length: Math.ceil(lasts * sampleRate) });
  for (const tone of tones) schedule(tone, context);
  return context.startRendering();
}

export function createNoise(context: BaseAudioContext, seconds: number): AudioBufferSourceNode {
  const { sampleRate } = context;
  const buffer = new AudioBuffer({ sampleRate, length: Math.ceil(seconds * sampleRate) });
  const samples = buffer.getChannelData(0);
  for (let at = 0; at < samples.length; at++) samples[at] = Math.random() * 2 - 1;
  return new AudioBufferSourceNode(context, { buffer });
}

function schedule(tone: Tone, context: BaseAudioContext): void {
  const { wave, from, to = from, seconds, volume = 0.3, delay: start = 0, attack = 0.005, vibrato } = tone;
  const end = start + seconds;

  const voice = wave === 'noise' ? new BiquadFilterNode(context) : new OscillatorNode(context, { type: wave });
  const source = voice instanceof OscillatorNode ? voice : createNoise(context, seconds + RELEASE_SECONDS);
  if (source !== voice) source.connect(voice);
  const { frequency } = voice;
  frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(Math.max(1, to), end);

  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(volume, start + Math.min(attack, seconds / 2))
    .exponentialRampToValueAtTime(Math.max(SILENCE, volume / 20), end)
    .linearRampToValueAtTime(0, end + RELEASE_SECONDS);
  voice.connect(envelope).connect(context.destination);

  if (vibrato) {
    const wobble = new OscillatorNode(context, { frequency: vibrato.rate });
    wobble.connect(new GainNode(context, { gain: vibrato.depth })).connect(frequency);
    wobble.start(start);
    wobble.stop(end);
  }
  source.start(start);
  source.stop(end + RELEASE_SECONDS);
}
