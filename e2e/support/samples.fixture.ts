/** Samples a second, as in the audio page. */
export const RATE = 24_000;

/** A WAV file of a sine wave at half of full scale. */
export function sineFile(hertz, seconds) {
  const data = Int16Array.from({ length: seconds * RATE }, (_, at) =>
    Math.round(16_384 * Math.sin((2 * Math.PI * hertz * at) / RATE)),
  );
  const header = Buffer.from('RIFF....WAVEfmt ....................data....');
  const numbers = {
    4: 36 + data.byteLength,
    16: 16,
    20: 0x10001,
    24: RATE,
    28: RATE * 2,
    32: 0x100002,
    40: data.byteLength,
  };
  for (const [at, value] of Object.entries(numbers)) header.writeUInt32LE(value, Number(at));
  return Buffer.concat([header, Buffer.from(data.buffer)]);
}

/** Measures samples that came from the page as text, which crosses far faster than an array. Times are in seconds. */
export function measure(text) {
  const samples = text.split(',').map(Number);
  const between = (from = 0, to = Infinity) => samples.slice(Math.round(from * RATE), Math.round(to * RATE));
  return {
    between,
    peak: (from, to) => between(from, to).reduce((most, sample) => Math.max(most, Math.abs(sample)), 0),
    /** The largest jump from one sample to the next. A gap or a click makes a large one. */
    jump: (from, to) =>
      between(from, to).reduce(
        (most, sample, at, all) => Math.max(most, Math.abs(sample - (all[at - 1] ?? sample))),
        0,
      ),
    /** The amplitude of one frequency in a tenth of a second. */
    level(hertz, middle) {
      const part = between(middle - 0.05, middle + 0.05);
      const sum = (wave) =>
        part.reduce((total, sample, at) => total + sample * wave((2 * Math.PI * hertz * at) / RATE), 0);
      return (2 * Math.hypot(sum(Math.sin), sum(Math.cos))) / part.length;
    },
  };
}
