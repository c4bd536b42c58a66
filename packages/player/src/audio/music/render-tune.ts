import { createNoise } from '../synthesize.ts';
import type { Clip } from './clip.ts';
import { DRUM_KIT, type Patch, PITCHED } from './instruments.ts';
import type { Note, Part, Score } from './notation.ts';

/** Longer than any note rings on after its end. */
const TAIL_SECONDS = 0.75;
const VIBRATO_RATE = 5.5;
const NOISE_SECONDS = 1.37;

/** An oscillator that plays one note after another. A few of these render far faster than a node for each note. */
interface Lane {
  readonly patch: Patch;
  readonly frequency: AudioParam | undefined;
  readonly gain: AudioParam;
  freeAt: number;
}

/** Renders a tune off the main thread. In a loop, its last notes ring on over its first. */
export async function renderTune(
  score: Score,
  sampleRate: number,
  { loop }: { readonly loop: boolean },
): Promise<Clip> {
  const [length, tail] = [score.seconds, TAIL_SECONDS].map((seconds) => Math.round(seconds * sampleRate));
  const context = new OfflineAudioContext({ sampleRate, length: length + tail, numberOfChannels: 2 });
  for (const part of score.parts) schedule(part, context);
  const buffer = await context.startRendering();
  if (!loop) return { buffer, loopStart: 0 };
  // The tail becomes the start of the second time round, so the loop goes back to just after that much of the first.
  for (const channel of [0, 1]) {
    const samples = buffer.getChannelData(channel);
    for (let at = 0; at < tail; at++) samples[length + at] += samples[at];
  }
  return { buffer, loopStart: tail / sampleRate };
}

function schedule({ voice, notes }: Part, context: BaseAudioContext): void {
  const { instrument = 'lead', volume = 1, pan = 0 } = voice;
  const output = new GainNode(context, { gain: volume });
  output.connect(new StereoPannerNode(context, { pan })).connect(context.destination);
  const lanes: Lane[] = [];
  for (const note of notes) {
    const { pitch, start } = note;
    const patch = typeof pitch === 'string' ? DRUM_KIT[pitch] : instrument !== 'drums' && PITCHED[instrument];
    if (!patch) continue;
    let lane = lanes.find((other) => other.patch === patch && other.freeAt <= start);
    if (!lane) {
      lane = createLane(patch, output);
      lanes.push(lane);
    }
    strike(lane, note);
  }
}

function strike(lane: Lane, { pitch, start, end: written }: Note): void {
  const { level, attack, decay, sustain, release, hit } = lane.patch;
  const end = hit ? start + hit.seconds : written;
  const peak = start + Math.min(attack, (end - start) / 2);
  lane.frequency?.setValueAtTime(typeof pitch === 'number' ? pitch : (hit?.from ?? 0), start);
  if (hit?.to) lane.frequency?.exponentialRampToValueAtTime(hit.to, end);
  lane.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(level, peak)
    .setTargetAtTime(level * sustain, peak, decay)
    // Browsers disagree on where a ramp starts when it follows a target, so the level is stated.
    .setValueAtTime(level * (sustain + (1 - sustain) * Math.exp((peak - end) / decay)), end)
    .linearRampToValueAtTime(0, end + release);
  lane.freeAt = end + release;
}

function createLane(patch: Patch, output: AudioNode): Lane {
  const { context } = output;
  const source = createSource(patch, context);
  const envelope = new GainNode(context, { gain: 0 });
  (patch.filter ? source.connect(new BiquadFilterNode(context, patch.filter)) : source)
    .connect(envelope)
    .connect(output);
  source.start();
  return {
    patch,
    frequency: source instanceof OscillatorNode ? source.frequency : undefined,
    gain: envelope.gain,
    freeAt: 0,
  };
}

function createSource({ wave, vibrato }: Patch, context: BaseAudioContext): AudioScheduledSourceNode {
  if (wave === 'noise') return Object.assign(createNoise(context, NOISE_SECONDS), { loop: true });
  const shape =
    typeof wave === 'string' ? { type: wave } : { periodicWave: new PeriodicWave(context, { imag: [0, ...wave] }) };
  const oscillator = new OscillatorNode(context, shape);
  if (vibrato) {
    const wobble = new OscillatorNode(context, { frequency: VIBRATO_RATE });
    wobble.connect(new GainNode(context, { gain: vibrato })).connect(oscillator.detune);
    wobble.start();
  }
  return oscillator;
}
