import type { Tone } from '../view/feedback.ts';

/** An exponential ramp cannot reach 0. */
const SILENCE = 0.0001;
/** Long enough that a tone does not end in a click. */
const RELEASE_SECONDS = 0.02;

export function createNoise(context: BaseAudioContext): AudioBuffer {
  const buffer = context.createBuffer(1, context.sampleRate, context.sampleRate);
  const samples = buffer.getChannelData(0);
  for (let at = 0; at < samples.length; at++) samples[at] = Math.random() * 2 - 1;
  return buffer;
}

/** Schedules a tone, and returns its source, which ends by itself. */
export function playTone(
  tone: Tone,
  { output, noise, pitch }: { output: AudioNode; noise: AudioBuffer; pitch: number },
): AudioScheduledSourceNode {
  const { wave, from, to = from, seconds, volume = 0.3, delay = 0, attack = 0.005, vibrato } = tone;
  const { context } = output;
  const start = context.currentTime + delay;
  const end = start + seconds;

  const voice = wave === 'noise' ? new BiquadFilterNode(context) : new OscillatorNode(context, { type: wave });
  const source =
    voice instanceof OscillatorNode ? voice : new AudioBufferSourceNode(context, { buffer: noise, loop: true });
  if (source !== voice) source.connect(voice);
  const { frequency } = voice;
  frequency.setValueAtTime(from * pitch, start).exponentialRampToValueAtTime(Math.max(1, to * pitch), end);

  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(volume, start + Math.min(attack, seconds / 2))
    .exponentialRampToValueAtTime(Math.max(SILENCE, volume / 20), end)
    .linearRampToValueAtTime(0, end + RELEASE_SECONDS);
  voice.connect(envelope).connect(output);

  if (vibrato) {
    const wobble = new OscillatorNode(context, { frequency: vibrato.rate });
    wobble.connect(new GainNode(context, { gain: vibrato.depth })).connect(frequency);
    wobble.start(start);
    wobble.stop(end);
  }
  source.start(start);
  source.stop(end + RELEASE_SECONDS);
  return source;
}
